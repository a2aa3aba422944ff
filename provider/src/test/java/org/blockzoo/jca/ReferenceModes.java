package org.blockzoo.jca;

import static org.bouncycastle.util.Arrays.concatenate;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.testing.Fixtures;
import org.bouncycastle.crypto.BlockCipher;
import org.bouncycastle.crypto.BufferedBlockCipher;
import org.bouncycastle.crypto.CipherParameters;
import org.bouncycastle.crypto.DefaultBufferedBlockCipher;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.StreamCipher;
import org.bouncycastle.crypto.modes.AEADCipher;
import org.bouncycastle.crypto.modes.CBCBlockCipher;
import org.bouncycastle.crypto.modes.CCMBlockCipher;
import org.bouncycastle.crypto.modes.CFBBlockCipher;
import org.bouncycastle.crypto.modes.CTSBlockCipher;
import org.bouncycastle.crypto.modes.EAXBlockCipher;
import org.bouncycastle.crypto.modes.G3413CBCBlockCipher;
import org.bouncycastle.crypto.modes.GCMBlockCipher;
import org.bouncycastle.crypto.modes.OCBBlockCipher;
import org.bouncycastle.crypto.modes.OFBBlockCipher;
import org.bouncycastle.crypto.modes.OpenPGPCFBBlockCipher;
import org.bouncycastle.crypto.modes.SICBlockCipher;
import org.bouncycastle.crypto.paddings.ISO7816d4Padding;
import org.bouncycastle.crypto.paddings.PKCS7Padding;
import org.bouncycastle.crypto.paddings.TBCPadding;
import org.bouncycastle.crypto.paddings.X923Padding;
import org.bouncycastle.crypto.paddings.ZeroBytePadding;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.bouncycastle.util.BigIntegers;

/**
 * Expected ciphertexts for any cipher: Bouncy Castle's modes over our block function and, for the
 * modes that it lacks, their definitions one block at a time.
 */
final class ReferenceModes {
  private final CipherCase setup;
  private final int block;
  private final byte[] key;
  private final byte[] iv;
  private final Engine engine;

  ReferenceModes(CipherCase setup, byte[] key, byte[] iv) throws GeneralSecurityException {
    this.setup = setup;
    this.block = setup.algorithm().blockBytes();
    this.key = key;
    this.iv = iv;
    this.engine = Engine.of(setup.algorithm(), key);
  }

  byte[] encrypt(byte[] aad, byte[] message)
      throws GeneralSecurityException, InvalidCipherTextException {
    byte[] plain = pad(message);
    String size = setup.mode().replaceAll("\\D", "");
    int bits = size.isEmpty() ? 8 * block : Integer.parseInt(size);
    boolean longRegister = iv.length > block;
    if (setup.steals()) {
      return buffered(
          new CTSBlockCipher(iv.length == 0 ? engine : CBCBlockCipher.newInstance(engine)), plain);
    }
    return switch (setup.mode().replaceAll("-?\\d+|-Streaming", "")) {
      case "ECB" -> buffered(new DefaultBufferedBlockCipher(engine), plain);
      case "CBC" ->
          buffered(
              new DefaultBufferedBlockCipher(
                  longRegister
                      ? new G3413CBCBlockCipher(engine)
                      : CBCBlockCipher.newInstance(engine)),
              plain);
      case "OpenPGPCFB" ->
          buffered(new DefaultBufferedBlockCipher(new OpenPGPCFBBlockCipher(engine)), plain);
      case "PCBC" -> pcbc(plain);
      case "CFB" ->
          longRegister
              ? gostFeedback(plain, bits / 8)
              : stream(CFBBlockCipher.newInstance(engine, bits), iv, plain);
      case "OFB" ->
          longRegister
              ? gostFeedback(plain, bits / 8)
              : stream(new OFBBlockCipher(engine, bits), iv, plain);
      case "CTR" -> stream(SICBlockCipher.newInstance(engine), Arrays.copyOf(iv, block), plain);
      case "CTR-ACPKM" -> acpkm(plain, size.isEmpty() ? (block == 8 ? 1024 : 4096) : bits);
      case "GCFB", "GOFB", "CNT" -> gost1989(plain);
      case "EAX" -> aead(new EAXBlockCipher(engine), aad, plain);
      case "GCM" -> aead(GCMBlockCipher.newInstance(engine), aad, plain);
      case "CCM" -> aead(CCMBlockCipher.newInstance(engine), aad, plain);
      case "OCB" -> aead(new OCBBlockCipher(engine, engine), aad, plain);
      case "MGM" -> mgm(aad, plain);
      default -> throw new IllegalArgumentException("A mode needs a reference: " + setup.mode());
    };
  }

  private byte[] pad(byte[] message) {
    int used = message.length % block;
    if (setup.padding().equals("NoPadding")
        || setup.steals()
        || (setup.padding().matches("McryptPadding|SpacePadding") && used == 0)) {
      return message;
    }
    byte[] padded = Arrays.copyOf(message, message.length - used + block);
    switch (setup.padding()) {
      case "PKCS5Padding" -> new PKCS7Padding().addPadding(padded, message.length);
      case "X923Padding" -> new X923Padding().addPadding(padded, message.length);
      case "ISO7816-4Padding" -> new ISO7816d4Padding().addPadding(padded, message.length);
      case "TBCPadding" -> new TBCPadding().addPadding(padded, message.length);
      case "ZeroBytePadding", "McryptPadding" ->
          new ZeroBytePadding().addPadding(padded, message.length);
      case "SpacePadding" -> Arrays.fill(padded, message.length, padded.length, (byte) ' ');
      default ->
          throw new IllegalArgumentException("A padding needs a reference: " + setup.padding());
    }
    return padded;
  }

  private byte[] buffered(BufferedBlockCipher mode, byte[] plain)
      throws InvalidCipherTextException {
    mode.init(true, new ParametersWithIV(new KeyParameter(key), iv));
    byte[] out = new byte[plain.length];
    mode.doFinal(out, mode.processBytes(plain, 0, plain.length, out, 0));
    return out;
  }

  private byte[] stream(StreamCipher mode, byte[] start, byte[] plain) {
    mode.init(true, new ParametersWithIV(new KeyParameter(key), start));
    byte[] out = new byte[plain.length];
    mode.processBytes(plain, 0, plain.length, out, 0);
    return out;
  }

  private byte[] aead(AEADCipher mode, byte[] aad, byte[] plain) throws InvalidCipherTextException {
    mode.init(true, new AEADParameters(new KeyParameter(key), 8 * setup.tagBytes(), iv, aad));
    byte[] out = new byte[mode.getOutputSize(plain.length)];
    mode.doFinal(out, mode.processBytes(plain, 0, plain.length, out, 0));
    return out;
  }

  private byte[] pcbc(byte[] plain) {
    byte[] out = new byte[plain.length];
    byte[] feedback = iv;
    for (int at = 0; at < plain.length; at += block) {
      byte[] encrypted = engine.encrypt(xor(plain, at, feedback));
      System.arraycopy(encrypted, 0, out, at, block);
      feedback = xor(plain, at, encrypted);
    }
    return out;
  }

  /** CFB and OFB of GOST R 34.13-2015. */
  private byte[] gostFeedback(byte[] plain, int segment) {
    byte[] out = new byte[plain.length];
    byte[] register = iv;
    for (int at = 0; at < plain.length; at += segment) {
      byte[] keystream = engine.encrypt(Arrays.copyOf(register, block));
      byte[] piece = xor(plain, at, Arrays.copyOf(keystream, segment));
      System.arraycopy(piece, 0, out, at, piece.length);
      byte[] longer = concatenate(register, setup.mode().startsWith("OFB") ? keystream : piece);
      register = Arrays.copyOfRange(longer, longer.length - iv.length, longer.length);
    }
    return out;
  }

  private byte[] acpkm(byte[] plain, int section) throws GeneralSecurityException {
    byte[] out = new byte[plain.length];
    byte[] counter = Arrays.copyOf(iv, block);
    Engine current = engine;
    for (int at = 0; at < plain.length; at += block) {
      if (at > 0 && at % section == 0) {
        byte[] next = new byte[32];
        for (int i = 0; i < next.length; i++) {
          next[i] = (byte) (0x80 + i);
        }
        current.cipher().encrypt(next, 0, next, 0, next.length / block);
        current = Engine.of(setup.algorithm(), next);
      }
      byte[] piece = xor(plain, at, current.encrypt(counter));
      System.arraycopy(piece, 0, out, at, piece.length);
      incrementHalf(counter, block / 2);
    }
    return out;
  }

  /** The modes of RFC 5830, with the key meshing of RFC 4357 in all but GOFB. */
  private byte[] gost1989(byte[] plain) throws GeneralSecurityException {
    boolean counts = !setup.mode().equals("GCFB");
    byte[] out = new byte[plain.length];
    byte[] register = counts ? engine.encrypt(iv) : iv;
    Engine current = engine;
    for (int at = 0; at < plain.length; at += block) {
      if (at > 0 && at % 1024 == 0 && !setup.mode().equals("GOFB")) {
        byte[] next =
            Fixtures.hex("6900722264c904238d3adb9646e92ac418feac9400ed0712c086dcc2ef4ca92b");
        current.cipher().decrypt(next, 0, next, 0, next.length / block);
        current = Engine.of(setup.algorithm(), next);
        register = current.encrypt(register);
      }
      if (counts) {
        ByteBuffer words = ByteBuffer.wrap(register).order(ByteOrder.LITTLE_ENDIAN);
        long second = Integer.toUnsignedLong(words.getInt(4)) + 0x01010104;
        words.putInt(0, words.getInt(0) + 0x01010101).putInt(4, (int) (second + (second >> 32)));
      }
      byte[] piece = xor(plain, at, current.encrypt(register));
      System.arraycopy(piece, 0, out, at, piece.length);
      register = counts ? register : piece;
    }
    return out;
  }

  private byte[] mgm(byte[] aad, byte[] plain) {
    byte[] out = new byte[plain.length];
    byte[] y = engine.encrypt(iv);
    for (int at = 0; at < plain.length; at += block) {
      byte[] piece = xor(plain, at, engine.encrypt(y));
      System.arraycopy(piece, 0, out, at, piece.length);
      incrementHalf(y, block / 2);
    }
    byte[] hashed = concatenate(filled(aad), filled(out), bitLength(aad), bitLength(out));
    byte[] flipped = iv.clone();
    flipped[0] ^= (byte) 0x80;
    byte[] z = engine.encrypt(flipped);
    BigInteger sum = BigInteger.ZERO;
    for (int at = 0; at < hashed.length; at += block) {
      BigInteger factor = new BigInteger(1, hashed, at, block);
      sum = sum.xor(multiply(new BigInteger(1, engine.encrypt(z)), factor));
      incrementHalf(z, 0);
    }
    byte[] tag = engine.encrypt(BigIntegers.asUnsignedByteArray(block, sum));
    return concatenate(out, Arrays.copyOf(tag, setup.tagBytes()));
  }

  private BigInteger multiply(BigInteger a, BigInteger b) {
    BigInteger modulus = BigInteger.valueOf(block == 8 ? 0x1b : 0x87).setBit(8 * block);
    BigInteger product = BigInteger.ZERO;
    for (int bit = 8 * block - 1; bit >= 0; bit--) {
      product = product.shiftLeft(1);
      product = product.testBit(8 * block) ? product.xor(modulus) : product;
      product = b.testBit(bit) ? product.xor(a) : product;
    }
    return product;
  }

  private byte[] filled(byte[] part) {
    return Arrays.copyOf(part, (part.length + block - 1) / block * block);
  }

  private byte[] bitLength(byte[] part) {
    return BigIntegers.asUnsignedByteArray(block / 2, BigInteger.valueOf(8L * part.length));
  }

  private void incrementHalf(byte[] counter, int from) {
    int at = from + block / 2 - 1;
    while (at >= from && ++counter[at] == 0) {
      at--;
    }
  }

  /** As much of the data from {@code at} as the mask covers. */
  private static byte[] xor(byte[] data, int at, byte[] mask) {
    byte[] result = new byte[Math.min(mask.length, data.length - at)];
    for (int i = 0; i < result.length; i++) {
      result[i] = (byte) (data[at + i] ^ mask[i]);
    }
    return result;
  }

  /** Our scalar encryption, already keyed, in Bouncy Castle's interface. */
  record Engine(org.blockzoo.core.BlockCipher cipher) implements BlockCipher {
    static Engine of(Algorithm algorithm, byte[] key) throws GeneralSecurityException {
      return new Engine(algorithm.newCipher(key, Backend.BASIC));
    }

    byte[] encrypt(byte[] in) {
      byte[] out = new byte[in.length];
      processBlock(in, 0, out, 0);
      return out;
    }

    @Override
    public int processBlock(byte[] in, int inOff, byte[] out, int outOff) {
      cipher.encrypt(in, inOff, out, outOff, 1);
      return getBlockSize();
    }

    @Override
    public int getBlockSize() {
      return cipher.blockBytes();
    }

    @Override
    public String getAlgorithmName() {
      return "Blockzoo";
    }

    @Override
    public void init(boolean forEncryption, CipherParameters ignored) {}

    @Override
    public void reset() {}
  }
}
