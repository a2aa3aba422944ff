package org.blockzoo.jca;

import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static javax.crypto.Cipher.WRAP_MODE;
import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.blockzoo.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.Provider;
import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.RC5ParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Words;
import org.bouncycastle.jcajce.provider.keystore.BC;
import org.bouncycastle.jcajce.spec.AEADParameterSpec;
import org.bouncycastle.jcajce.spec.GOST28147ParameterSpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What a caller leaves to us gives nothing away. */
@Tag("once")
class SafeDefaultsTest {
  private static final Provider OURS = BlockzooProvider.instance();
  private static final Provider BC = new BouncyCastleProvider();
  private static final SecretKey KEY = new SecretKeySpec(randomBytes(1, 32), "any");

  /** Whole blocks of every size. */
  private static final int LENGTH = 192;

  @ParameterizedTest
  @MethodSource("org.blockzoo.catalog.Catalog#algorithms")
  void noModeRepeatsAKeystream(Algorithm algorithm) throws Exception {
    List<@Nullable AlgorithmParameterSpec> withoutIv = new ArrayList<>();
    withoutIv.add(null);
    algorithm
        .roundChoice()
        .ifPresent(choice -> withoutIv.add(new RC5ParameterSpec(0, 12, choice.wordBits())));
    if (algorithm.name().equals("GOST28147")) {
      withoutIv.add(new GOST28147ParameterSpec("Default"));
    }
    for (CipherCase setup :
        CipherCase.all(algorithm, List.of("NoPadding", "PKCS5Padding", "withCTS"))) {
      // OpenPGP's CFB has no IV to draw: the caller gives it, as the first block of the message.
      if (!setup.mode().equals("OpenPGPCFB")) {
        for (AlgorithmParameterSpec spec : withoutIv) {
          assertNoRepeat(
              algorithm + "/" + setup.mode() + "/" + setup.padding(),
              new SecretKeySpec(setup.key(1), "any"),
              spec);
        }
      }
    }
  }

  @Test
  void noOtherServiceRepeatsAKeystream() throws Exception {
    int refusals = 0;
    for (Provider.Service service : OURS.getServices()) {
      String name = service.getAlgorithm();
      if (!service.getType().equals("Cipher") || Catalog.find(name).isPresent()) {
        continue;
      }
      Key key = keyFor(name);
      if (name.startsWith("PBEWith")) {
        refusals += assertNoRepeat(name, key, new PBEParameterSpec(new byte[8], 1)) ? 1 : 0;
      }
      // Drawn parameters have many iterations, so one fast function stands for the others.
      if (!name.startsWith("PBEWithHmac") || name.startsWith("PBEWithHmacSHA256")) {
        refusals += assertNoRepeat(name, key, null) ? 1 : 0;
      }
    }
    assertTrue(refusals > 60, refusals + " refusals");
  }

  private static Key keyFor(String name) throws GeneralSecurityException {
    if (name.startsWith("PBE")) {
      return SecretKeyFactory.getInstance(name, OURS)
          .generateSecret(new PBEKeySpec("secret".toCharArray()));
    }
    return name.endsWith("KExp15")
        ? new SecretKeySpec(randomBytes(1, 64), "any")
        : KeyGenerator.getInstance(name, OURS).generateKey();
  }

  /**
   * Encrypts two messages that differ in their last bit, with and without an init between them.
   * Under one keystream their ciphertexts would differ in that bit alone. Returns whether the init
   * was demanded.
   */
  private static boolean assertNoRepeat(String name, Key key, @Nullable AlgorithmParameterSpec spec)
      throws GeneralSecurityException {
    byte[] other = new byte[LENGTH];
    other[LENGTH - 1] = 1;
    Cipher cipher = Cipher.getInstance(name, OURS);
    cipher.init(ENCRYPT_MODE, key, spec);
    byte[] ifRepeated = Arrays.copyOf(cipher.doFinal(new byte[LENGTH]), LENGTH);
    ifRepeated[LENGTH - 1] ^= 1;
    boolean refused = false;
    try {
      assertFalse(Arrays.equals(ifRepeated, Arrays.copyOf(cipher.doFinal(other), LENGTH)), name);
    } catch (IllegalStateException e) {
      assertRefused(IllegalStateException.class, "call init again", () -> cipher.update(other));
      refused = true;
    }
    cipher.init(ENCRYPT_MODE, key, spec);
    assertFalse(Arrays.equals(ifRepeated, Arrays.copyOf(cipher.doFinal(other), LENGTH)), name);
    return refused;
  }

  @Test
  void aShortBufferDoesNotSpendTheIv() throws Exception {
    Cipher cipher = Cipher.getInstance("RC6/CTR/NoPadding", OURS);
    cipher.init(ENCRYPT_MODE, KEY);
    assertThrows(ShortBufferException.class, () -> cipher.doFinal(new byte[5], 0, 5, new byte[4]));
    byte[] first = cipher.doFinal(new byte[5]);
    // Once the caller gives it, the same IV serves again and again.
    cipher.init(ENCRYPT_MODE, KEY, cipher.getParameters());
    assertArrayEquals(first, cipher.doFinal(new byte[5]));
    assertArrayEquals(first, cipher.doFinal(new byte[5]));
  }

  @ParameterizedTest
  @CsvSource({"Kuznyechik-KExp15, 8", "Magma-KExp15, 4"})
  void kExp15WrapsOneKeyEvenUnderTheCallersIv(String name, int ivBytes) throws Exception {
    Key pair = keyFor(name);
    IvParameterSpec iv = new IvParameterSpec(new byte[ivBytes]);
    Cipher cipher = Cipher.getInstance(name, OURS);
    cipher.init(WRAP_MODE, pair, iv);
    byte[] wrapped = cipher.wrap(KEY);
    assertRefused(IllegalStateException.class, "call init again", () -> cipher.wrap(KEY));
    assertRefused(
        InvalidAlgorithmParameterException.class, "twice", () -> cipher.init(WRAP_MODE, pair, iv));
    cipher.init(Cipher.UNWRAP_MODE, pair, iv);
    assertEquals(KEY, cipher.unwrap(wrapped, "any", Cipher.SECRET_KEY));
    assertEquals(KEY, cipher.unwrap(wrapped, "any", Cipher.SECRET_KEY));
  }

  /** Random ones would repeat about 10 times. */
  @Test
  void allServicesDrawMagmasIvsWithoutRepeats() throws Exception {
    Set<Integer> seen = new HashSet<>();
    for (String name : List.of("Magma/CTR/NoPadding", "1.2.643.7.1.1.5.1.1", "Magma-KExp15")) {
      Key key = name.endsWith("KExp15") ? keyFor(name) : KEY;
      Cipher cipher = Cipher.getInstance(name, OURS);
      for (int i = 0; i < 100_000; i++) {
        cipher.init(ENCRYPT_MODE, key);
        assertTrue(seen.add(Words.intBe(cipher.getIV(), 0)), name);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("org.blockzoo.catalog.Catalog#algorithms")
  void aBareNameEncryptsOnlyIfAnotherProviderHasTheCipher(Algorithm algorithm) throws Exception {
    SecretKey key = KeyGenerator.getInstance(algorithm.name(), OURS).generateKey();
    Cipher ecb = Cipher.getInstance(algorithm + "/ECB/PKCS5Padding", OURS);
    ecb.init(ENCRYPT_MODE, key);
    byte[] stored = ecb.doFinal(new byte[5]);
    Cipher bare = Cipher.getInstance(algorithm.name(), OURS);
    if (Stream.concat(Stream.of(algorithm.name()), algorithm.aliases().stream())
        .anyMatch(name -> BC.getService("Cipher", name) != null)) {
      bare.init(ENCRYPT_MODE, key);
      assertArrayEquals(stored, bare.doFinal(new byte[5]));
    } else {
      assertThrows(InvalidKeyException.class, () -> bare.init(WRAP_MODE, key));
      String message =
          assertThrows(InvalidKeyException.class, () -> bare.init(ENCRYPT_MODE, key)).getMessage();
      Cipher.getInstance(String.valueOf(message).replaceAll(".*as in (\\S+),.*", "$1"), OURS)
          .init(ENCRYPT_MODE, key);
    }
    bare.init(DECRYPT_MODE, key);
    assertArrayEquals(new byte[5], bare.doFinal(stored));
  }

  /** {@code ReleasedNamesTest} shows that they still decrypt under it. */
  @ParameterizedTest
  @CsvSource({"1.2.643.7.1.1.5.2.1, 8", "1.2.643.7.1.1.5.1.1, 4"})
  void theAcpkmIdentifiersDoNotEncryptUnderABareIv(String oid, int ivBytes) throws Exception {
    Cipher cipher = Cipher.getInstance(oid, OURS);
    assertRefused(
        InvalidAlgorithmParameterException.class,
        "/CTR-ACPKM/NoPadding",
        () -> cipher.init(ENCRYPT_MODE, KEY, new IvParameterSpec(new byte[ivBytes])));
  }

  @ParameterizedTest
  @CsvSource({
    "1.2.643.7.1.1.5.2.2, 16",
    "1.2.643.7.1.1.5.1.2, 12",
    "1.2.643.7.1.1.5.2.1, 16",
    "Kuznyechik-KExp15, 8",
    "DESedeWrap, 8",
    "PBEWithHmacSHA1AndKuznyechik-OMAC, 16",
    "PBEWithSHAAndIDEA-CBC, 8"
  })
  void associatedDataAndTagLengthsAreNeverDropped(String name, int ivBytes) throws Exception {
    Key key = keyFor(name);
    Cipher cipher = Cipher.getInstance(name, OURS);
    byte[] iv = new byte[ivBytes];
    for (var aead :
        List.of(
            new AEADParameterSpec(iv, 8 * cipher.getBlockSize(), new byte[1]),
            new AEADParameterSpec(iv, 32))) {
      AlgorithmParameterSpec spec =
          name.startsWith("PBE") ? new PBEParameterSpec(new byte[8], 1, aead) : aead;
      assertRefused(
          InvalidAlgorithmParameterException.class,
          "no associated data",
          () -> cipher.init(ENCRYPT_MODE, key, spec));
      assertThrows(
          InvalidAlgorithmParameterException.class, () -> cipher.init(DECRYPT_MODE, key, spec));
    }
  }

  @Test
  void omacTakesAnAeadSpecThatAsksForNothingMoreAndAMacTakesNone() throws Exception {
    Cipher cipher = Cipher.getInstance("1.2.643.7.1.1.5.2.2", OURS);
    cipher.init(ENCRYPT_MODE, KEY, new AEADParameterSpec(new byte[16], 128));
    byte[] sealed = cipher.doFinal(new byte[5]);
    cipher.init(DECRYPT_MODE, KEY, new IvParameterSpec(new byte[16]));
    assertArrayEquals(new byte[5], cipher.doFinal(sealed));
    Mac mac = Mac.getInstance("GOST28147MAC", OURS);
    assertRefused(
        InvalidAlgorithmParameterException.class,
        "no associated data",
        () -> mac.init(KEY, new AEADParameterSpec(new byte[8], 32, new byte[1])));
  }
}
