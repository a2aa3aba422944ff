package org.blockzoo.jca;

import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static javax.crypto.Cipher.WRAP_MODE;
import static org.blockzoo.testing.Fixtures.hex;
import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.blockzoo.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.Key;
import java.security.Provider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.mode.Mode;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What the modes with a tag promise beyond the right bytes. */
@Tag("once")
class AeadTest {
  private static final byte[] AAD = randomBytes(1, 9);
  private static final byte[] MESSAGE = randomBytes(2, 21);

  static Stream<CipherCase> modes() throws GeneralSecurityException {
    List<CipherCase> cases =
        new ArrayList<>(List.of(CipherCase.of("PP2-192", "EAX", "NoPadding", 0, 24)));
    for (String name : List.of("Magma", "Kuznyechik")) {
      cases.addAll(CipherCase.all(Catalog.get(name), List.of(CipherCase.NO_PADDING)));
    }
    return cases.stream().filter(setup -> setup.tagBytes() > 0);
  }

  private static byte[] seal(Cipher cipher) throws GeneralSecurityException {
    cipher.updateAAD(AAD);
    return cipher.doFinal(MESSAGE);
  }

  @ParameterizedTest
  @MethodSource("modes")
  void anyDamageIsRefusedAndOnlyStreamingReleasesPlaintext(CipherCase setup) throws Exception {
    boolean streams = setup.mode().endsWith(Mode.STREAMING);
    byte[] sealed = seal(setup.start(ENCRYPT_MODE, 1));
    Cipher reader = setup.start(DECRYPT_MODE, 1);
    byte[] out = new byte[MESSAGE.length];
    for (int at = 0; at < sealed.length; at++) {
      byte[] damaged = sealed.clone();
      damaged[at] ^= (byte) (1 << at % 8);
      reader.updateAAD(AAD);
      int released = reader.update(damaged, 0, 10, out);
      assertTrue(streams || released == 0);
      assertThrows(
          AEADBadTagException.class, () -> reader.doFinal(damaged, 10, damaged.length - 10, out));
      int cut = at;
      reader.updateAAD(AAD);
      assertThrows(AEADBadTagException.class, () -> reader.doFinal(sealed, 0, cut, out));
    }
    assertThrows(AEADBadTagException.class, () -> reader.doFinal(sealed), "without the data");
    assertEquals(!streams, Arrays.equals(new byte[out.length], out));
    reader.updateAAD(randomBytes(3, 50));
    assertRefused(AEADBadTagException.class, "shorter than its tag", reader::doFinal);
    reader.updateAAD(AAD);
    assertArrayEquals(MESSAGE, reader.doFinal(sealed));
  }

  @ParameterizedTest
  @MethodSource("modes")
  void neverEncryptsTwiceUnderOneKeyAndNonce(CipherCase setup) throws Exception {
    Cipher cipher = setup.start(ENCRYPT_MODE, 1);
    byte[] sealed = seal(cipher);
    assertRefused(IllegalStateException.class, "new nonce", () -> cipher.update(MESSAGE));
    assertThrows(IllegalStateException.class, () -> cipher.updateAAD(AAD));
    assertThrows(IllegalStateException.class, () -> cipher.doFinal(new byte[0], 0));
    setup.init(cipher, DECRYPT_MODE, 2);
    assertRefused(
        InvalidAlgorithmParameterException.class, "twice", () -> setup.init(cipher, WRAP_MODE, 1));
    GCMParameterSpec sameNonce = new GCMParameterSpec(8 * setup.tagBytes(), setup.iv(1));
    cipher.init(ENCRYPT_MODE, new SecretKeySpec(setup.key(2), ""), sameNonce);
    assertFalse(Arrays.equals(sealed, seal(cipher)));
  }

  @ParameterizedTest
  @MethodSource("modes")
  void associatedDataComesFirst(CipherCase setup) throws Exception {
    for (int opmode : new int[] {ENCRYPT_MODE, DECRYPT_MODE}) {
      Cipher cipher = setup.start(opmode, 1);
      ByteBuffer aad = ByteBuffer.wrap(AAD);
      cipher.updateAAD(aad);
      assertEquals(0, aad.remaining());
      cipher.update(new byte[1]);
      assertRefused(IllegalStateException.class, "must come before", () -> cipher.updateAAD(AAD));
    }
  }

  @ParameterizedTest
  @MethodSource("modes")
  void theParametersKeepTheTagLength(CipherCase setup) throws Exception {
    Cipher writer = setup.start(ENCRYPT_MODE, 1);
    Cipher reader = Cipher.getInstance(writer.getAlgorithm(), BlockzooProvider.instance());
    reader.init(DECRYPT_MODE, new SecretKeySpec(setup.key(1), ""), writer.getParameters());
    assertArrayEquals(MESSAGE, reader.doFinal(writer.doFinal(MESSAGE)));
  }

  @ParameterizedTest
  @CsvSource({
    "RC6/GCM/NoPadding, 0",
    "RC6/GCM/NoPadding, 21",
    "RC6/CCM/NoPadding, 0",
    "RC6/CCM/NoPadding, 21",
    "RC6/OCB/NoPadding, 0",
    "RC6/OCB/NoPadding, 21",
    "RC6/EAX/NoPadding, 0",
    "IDEA/EAX/NoPadding, 21"
  })
  void aPlainIvGivesBouncyCastlesTag(String name, int length) throws Exception {
    byte[][] results = new byte[2][];
    List<Provider> providers = List.of(BlockzooProvider.instance(), new BouncyCastleProvider());
    for (int i = 0; i < 2; i++) {
      Cipher cipher = Cipher.getInstance(name, providers.get(i));
      cipher.init(
          ENCRYPT_MODE, new SecretKeySpec(randomBytes(3, 16), ""), new IvParameterSpec(AAD));
      results[i] = cipher.doFinal(MESSAGE, 0, length);
    }
    assertArrayEquals(results[1], results[0]);
  }

  @ParameterizedTest
  @CsvSource({"24, '32 to 64 bits, not 24'", "72, '32 to 64 bits, not 72'", "33, multiple of 8"})
  void refusesATagOfAnotherLength(int bits, String cause) throws Exception {
    Cipher cipher = Cipher.getInstance("DES/EAX/NoPadding", BlockzooProvider.instance());
    Key key = new SecretKeySpec(new byte[8], "DES");
    assertRefused(
        InvalidAlgorithmParameterException.class,
        cause,
        () -> cipher.init(ENCRYPT_MODE, key, new GCMParameterSpec(bits, AAD)));
  }

  @Test
  void mgmRefusesAnEmptyMessageAndANonceWithItsFirstBitSet() throws Exception {
    CipherCase setup = CipherCase.of("Magma", "MGM", "NoPadding", 8, 8);
    Cipher cipher = setup.start(ENCRYPT_MODE, 1);
    assertRefused(IllegalBlockSizeException.class, "both are empty", cipher::doFinal);
    setup.init(cipher, DECRYPT_MODE, 1);
    assertThrows(IllegalBlockSizeException.class, () -> cipher.doFinal(new byte[8]));
    IvParameterSpec nonce = new IvParameterSpec(hex("8000000000000000"));
    assertRefused(
        InvalidAlgorithmParameterException.class,
        "first bit",
        () -> cipher.init(ENCRYPT_MODE, new SecretKeySpec(setup.key(1), ""), nonce));
  }
}
