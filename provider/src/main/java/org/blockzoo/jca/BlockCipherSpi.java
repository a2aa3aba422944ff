package org.blockzoo.jca;

import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.function.Supplier;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherSpi;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEParameterSpec;
import org.blockzoo.jca.params.Getters;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Operation;
import org.blockzoo.mode.Parameters;
import org.blockzoo.mode.SingleMessage;
import org.blockzoo.mode.Transformation;
import org.jspecify.annotations.Nullable;

/** The JCA's call rules, for every cipher, mode and padding. */
final class BlockCipherSpi extends CipherSpi {
  private static final byte[] EMPTY = {};

  private final Provider provider;
  private final ByteBuffers buffers = new ByteBuffers();
  private KnownScheme known;
  private @Nullable ExpandedKey key;
  private byte @Nullable [] iv;
  private @Nullable Supplier<@Nullable AlgorithmParameterSpec> reportedSpec;
  private @Nullable Operation operation;

  // The last encryption whose IV serves one message, which the next must not repeat.
  private @Nullable ExpandedKey usedKey;
  private byte[] usedNonce = EMPTY;

  BlockCipherSpi(KnownScheme known, Provider provider) {
    this.known = known;
    this.provider = provider;
  }

  @Override
  protected void engineSetMode(String mode) throws NoSuchAlgorithmException {
    known = known.withMode(mode);
  }

  @Override
  protected void engineSetPadding(String padding) throws NoSuchPaddingException {
    known = known.withPadding(padding);
  }

  @Override
  protected int engineGetBlockSize() {
    // Under PBES2, the parameters choose the cipher.
    return key == null ? known.scheme.blockBytes() : key.cipher().blockBytes();
  }

  @Override
  protected int engineGetKeySize(Key key) throws InvalidKeyException {
    return known.scheme.policyBits(key);
  }

  @Override
  protected int engineGetOutputSize(int inputLength) {
    return (int) Math.min(started().finishBytes(inputLength), Integer.MAX_VALUE);
  }

  @Override
  protected byte @Nullable [] engineGetIV() {
    return iv == null ? null : iv.clone();
  }

  @Override
  protected @Nullable AlgorithmParameters engineGetParameters() {
    AlgorithmParameterSpec spec =
        reportedSpec != null ? reportedSpec.get() : known.scheme.drawSpec(new SecureRandom());
    return spec == null
        ? null
        : ParametersSpi.export(known.scheme.parametersName(), spec, provider);
  }

  @Override
  protected void engineInit(int opmode, @Nullable Key key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    try {
      engineInit(opmode, key, (AlgorithmParameterSpec) null, random);
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  @Override
  protected void engineInit(
      int opmode,
      @Nullable Key key,
      @Nullable AlgorithmParameters given,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    AlgorithmParameterSpec spec = given == null ? null : known.scheme.specOf(given);
    engineInit(opmode, key, spec, random);
  }

  @Override
  protected void engineInit(
      int opmode,
      @Nullable Key newKey,
      @Nullable AlgorithmParameterSpec spec,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    Direction direction =
        opmode == Cipher.ENCRYPT_MODE || opmode == Cipher.WRAP_MODE
            ? Direction.ENCRYPT
            : Direction.DECRYPT;
    Setup setup = known.scheme.resolve(direction, newKey, spec, random);
    Transformation transformation = setup.transformation();
    Parameters parameters = setup.parameters();
    ExpandedKey expanded = ExpandedKey.of(transformation.algorithm(), setup.key(), key);
    Operation next = transformation.start(direction, expanded.cipher(), parameters);
    if (next.servesOneMessage()) {
      claimNonce(transformation, expanded, parameters.iv());
    } else if (direction == Direction.ENCRYPT
        && next.repeatsKeystream()
        && transformation.mode().takesIv()
        && !holdsIv(spec)) {
      next = new SingleMessage(next);
    }
    key = expanded;
    iv = setup.iv();
    reportedSpec = setup.spec();
    operation = next;
  }

  /** Whether the caller gave the IV. Programs rely on the JCA's return to such an IV. */
  private static boolean holdsIv(@Nullable AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    if (spec instanceof PBEParameterSpec salting) {
      return holdsIv(salting.getParameterSpec());
    }
    // A spec that chooses rounds or S-boxes may leave the IV to us.
    return spec != null
        && (spec.getClass() == IvParameterSpec.class
            || (ivOf(spec) instanceof byte[] iv && iv.length > 0));
  }

  private static @Nullable Object ivOf(AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    return spec instanceof IvParameterSpec iv ? iv.getIV() : Getters.callIfPresent(spec, "getIV");
  }

  private void claimNonce(Transformation transformation, ExpandedKey newKey, byte[] nonce)
      throws InvalidAlgorithmParameterException {
    if (usedKey != null && Arrays.equals(nonce, usedNonce) && newKey.isSameAs(usedKey)) {
      throw new InvalidAlgorithmParameterException(
          transformation + " must not encrypt twice under one key and nonce");
    }
    usedKey = newKey;
    usedNonce = nonce;
  }

  @Override
  protected void engineUpdateAAD(byte[] input, int offset, int length) {
    started().aad(input, offset, length);
  }

  @Override
  protected void engineUpdateAAD(ByteBuffer input) {
    buffers.aad(started(), input);
  }

  @Override
  protected byte[] engineUpdate(byte[] input, int offset, int length) {
    byte[] output = newOutput(started().updateBytes(length));
    started().update(input, offset, length, output, 0);
    return output;
  }

  @Override
  protected int engineUpdate(
      byte[] input, int offset, int length, byte @Nullable [] output, int outputOffset)
      throws ShortBufferException {
    Operation.requireRoom(started().updateBytes(length), room(output, outputOffset));
    return started().update(input, offset, length, orEmpty(output), outputOffset);
  }

  @Override
  protected int engineUpdate(ByteBuffer input, ByteBuffer output) throws ShortBufferException {
    return buffers.update(started(), input, output);
  }

  @Override
  protected byte[] engineDoFinal(byte @Nullable [] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    byte[] output = newOutput(started().finishBytes(length));
    try {
      int written = engineDoFinal(input, offset, length, output, 0);
      if (written == output.length) {
        return output;
      }
      byte[] trimmed = Arrays.copyOf(output, written);
      Arrays.fill(output, (byte) 0);
      return trimmed;
    } catch (ShortBufferException e) {
      throw new ProviderException("The mode misjudged its own output", e);
    }
  }

  @Override
  protected int engineDoFinal(
      byte @Nullable [] input, int offset, int length, byte @Nullable [] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    int roomBytes = room(output, outputOffset);
    return started()
        .finish(orEmpty(input), offset, length, orEmpty(output), outputOffset, roomBytes);
  }

  @Override
  protected int engineDoFinal(ByteBuffer input, ByteBuffer output)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    return buffers.finish(started(), input, output);
  }

  @Override
  protected byte[] engineWrap(@Nullable Key wrapped)
      throws IllegalBlockSizeException, InvalidKeyException {
    byte[] encoded =
        wrapped instanceof SecretKey
            ? SecretKeys.bytesOf(wrapped)
            : wrapped == null ? null : wrapped.getEncoded();
    if (encoded == null || encoded.length == 0) {
      throw new InvalidKeyException("The key to wrap has no encoding");
    }
    try {
      return engineDoFinal(encoded, 0, encoded.length);
    } catch (BadPaddingException e) {
      throw new ProviderException("The mode checked padding while encrypting", e);
    }
  }

  @Override
  protected Key engineUnwrap(byte[] wrapped, String algorithm, int type)
      throws InvalidKeyException, NoSuchAlgorithmException {
    byte[] encoded = EMPTY;
    try {
      encoded = engineDoFinal(wrapped, 0, wrapped.length);
      return WrappedKeys.decode(encoded, algorithm, type);
    } catch (IllegalBlockSizeException | BadPaddingException e) {
      throw new InvalidKeyException("Cannot unwrap the key. " + e.getMessage(), e);
    } finally {
      Arrays.fill(encoded, (byte) 0);
    }
  }

  private Operation started() {
    if (operation == null) {
      throw new IllegalStateException("The cipher has not been initialised");
    }
    return operation;
  }

  private byte[] newOutput(long bytes) {
    if (bytes > Integer.MAX_VALUE) {
      throw new IllegalArgumentException("The output would not fit an array; pass smaller pieces");
    }
    return started().newOutput((int) bytes);
  }

  /** Negative if the offset lies beyond the array, which then has no room even for nothing. */
  private static int room(byte @Nullable [] output, int offset) {
    return orEmpty(output).length - offset;
  }

  private static byte[] orEmpty(byte @Nullable [] bytes) {
    return bytes == null ? EMPTY : bytes;
  }
}
