package org.blockzoo.jca;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.blockzoo.testing.Fixtures.SEED;
import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.blockzoo.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.util.Arrays;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.testing.Fixtures;
import org.blockzoo.testing.ServiceNames;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.jcajce.provider.keystore.BC;
import org.bouncycastle.jcajce.spec.PBKDF2KeySpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The ciphers of PKCS #5's first scheme and of PKCS #12, beside the provider whose name they bear.
 */
@Tag("once")
@net.jqwik.api.Tag("once")
class PasswordCipherTest {
  private static final Provider OURS = BlockzooProvider.instance();
  private static final Provider SUN = Security.getProvider("SunJCE");
  private static final Provider BC = new BouncyCastleProvider();
  private static final List<String> SUN_NAMES = passwordCiphersOf(SUN);
  private static final List<String> BC_NAMES =
      passwordCiphersOf(BC).stream().filter(name -> !SUN_NAMES.contains(name)).toList();
  private static final byte[] MESSAGE = randomBytes(1, 37);

  private static List<String> passwordCiphersOf(Provider peer) {
    return ServiceNames.sharedWith(peer, "Cipher").stream()
        .filter(name -> name.matches("PBEWith.*|(OID.)?1.2.840.113549.1.(5|12.1)\\.\\d+"))
        .toList();
  }

  @Provide
  Arbitrary<String> passwords() {
    return Arbitraries.oneOf(
        Arbitraries.of("", "\0", "пароль", "pä€", "\uD83D\uDD11"),
        Arbitraries.strings().ascii().ofMaxLength(80));
  }

  @Test
  void theNamesAreThere() {
    assertEquals(7, SUN_NAMES.size(), SUN_NAMES::toString);
    assertTrue(BC_NAMES.size() >= 15, BC_NAMES::toString);
  }

  /** JDK 17 refuses passwords that are not ASCII, and later releases take them. So must we. */
  @Property(seed = SEED, tries = 60)
  void agreesWithSunJceWhicheverProviderMadeTheKey(
      @ForAll("passwords") String password,
      @ForAll @IntRange(min = 1, max = 30) int iterations,
      @ForAll boolean equalHalves,
      @ForAll long seed)
      throws Exception {
    byte[] salt = randomBytes(seed, 8);
    System.arraycopy(salt, 0, salt, 4, equalHalves ? 4 : 0);
    // Jasypt passes an IV, which these ciphers must not use.
    var spec = new PBEParameterSpec(salt, iterations, new IvParameterSpec(new byte[8]));
    for (String name : SUN_NAMES) {
      Key sunKey;
      try {
        sunKey = key(name, SUN, new PBEKeySpec(password.toCharArray()));
      } catch (InvalidKeySpecException notAscii) {
        assertThrows(
            InvalidKeySpecException.class,
            () -> key(name, OURS, new PBEKeySpec(password.toCharArray())));
        continue;
      }
      Key ourKey = key(name, OURS, new PBEKeySpec(password.toCharArray()));
      assertEquals(sunKey, ourKey);
      assertSameCipher(start(name, SUN, ourKey, spec), name, sunKey, spec);
    }
  }

  @Property(seed = SEED, tries = 40)
  void agreesWithBouncyCastle(
      @ForAll("passwords") String password,
      @ForAll @IntRange(min = 1, max = 70) int saltBytes,
      @ForAll @IntRange(min = 1, max = 30) int iterations,
      @ForAll boolean withIv,
      @ForAll long seed)
      throws Exception {
    byte[] salt = randomBytes(seed, saltBytes);
    var iv = withIv ? new IvParameterSpec(randomBytes(~seed, 8)) : null;
    var spec = new PBEParameterSpec(salt, iterations, iv);
    for (String name : BC_NAMES) {
      String factory = BC.getService("SecretKeyFactory", name) != null ? name : factoryFor(name);
      var bare = new PBEKeySpec(password.toCharArray());
      Key bcKey = key(factory, BC, bare);
      Key ourKey = key(name, OURS, bare);
      assertArrayEquals(bcKey.getEncoded(), ourKey.getEncoded(), name);
      assertSameCipher(start(name, BC, bcKey, spec), name, ourKey, spec);
      assertSameCipher(start(name, BC, bcKey, spec), name, bcKey, spec);

      var salted = new PBEKeySpec(password.toCharArray(), salt, iterations, 64);
      Key bcSalted = key(factory, BC, salted);
      Key ourSalted = key(name, OURS, salted);
      assertArrayEquals(bcSalted.getEncoded(), ourSalted.getEncoded(), name);
      assertEquals(bcSalted.getAlgorithm(), ourSalted.getAlgorithm());
      assertSameCipher(start(name, BC, bcSalted, iv), name, ourSalted, iv);
    }
  }

  /** Bouncy Castle's ciphers take the bytes of another provider's key for the password. */
  @Test
  void ourSaltedKeysServeBouncyCastlesCiphers() throws Exception {
    byte[] salt = randomBytes(2, 8);
    var salted = new PBEKeySpec("secret".toCharArray(), salt, 5);
    for (String name : BC_NAMES) {
      String factory = BC.getService("SecretKeyFactory", name) != null ? name : factoryFor(name);
      for (var spec : Arrays.asList(null, new PBEParameterSpec(salt, 5))) {
        assertArrayEquals(
            start(name, BC, key(factory, BC, salted), spec).doFinal(MESSAGE),
            start(name, BC, key(name, OURS, salted), spec).doFinal(MESSAGE),
            name);
      }
    }
  }

  @Test
  void aSaltedKeyIsTheSameWithoutBouncyCastle() throws Exception {
    String name = "PBEWithSHAAnd3-KeyTripleDES-CBC";
    var salted = new PBEKeySpec("secret".toCharArray(), randomBytes(2, 8), 5);
    java.net.URL[] path = {Fixtures.locationOf(BlockzooProvider.class).toUri().toURL()};
    try (var alone = new java.net.URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      Provider provider =
          (Provider)
              alone.loadClass(BlockzooProvider.class.getName()).getConstructor().newInstance();
      Key key = key(name, provider, salted);
      assertEquals(alone, key.getClass().getClassLoader());
      assertArrayEquals(key(name, BC, salted).getEncoded(), key.getEncoded());
      assertSameCipher(start(name, BC, key(name, BC, salted), null), name, key, null);
    }
  }

  /** Release 1.1.0's salted key wrote this in Bouncy Castle's cipher. */
  @Test
  void whatAHalfMovedProgramWroteOpensUnderTheKeysBytes() throws Exception {
    String name = "PBEWithSHAAnd3-KeyTripleDES-CBC";
    Key key = key(name, OURS, new PBEKeySpec("secret".toCharArray(), new byte[8], 5));
    Cipher cipher = Cipher.getInstance(name, BC);
    cipher.init(
        DECRYPT_MODE,
        new SecretKeySpec(key.getEncoded(), "PBE"),
        new PBEParameterSpec(new byte[8], 5));
    assertEquals(
        "half moved",
        new String(cipher.doFinal(Fixtures.hex("9e7c1a463285ee88761c488c972dffe1")), UTF_8));
  }

  @Test
  void aLongKeyLowersTheLimitOnIterations() {
    var streebog = new AlgorithmIdentifier(new ASN1ObjectIdentifier("1.2.643.7.1.1.4.1"));
    var spec = new PBKDF2KeySpec(new char[1], new byte[8], 312_501, 8 * 1024, streebog);
    assertRefused(
        InvalidKeySpecException.class,
        "at most 312500 iterations",
        () -> key("1.2.840.113549.1.5.12", OURS, spec));
  }

  private static String factoryFor(String alias) {
    return OURS.getService("SecretKeyFactory", alias).getAlgorithm();
  }

  private static void assertSameCipher(
      Cipher peer, String name, Key key, @Nullable AlgorithmParameterSpec spec) throws Exception {
    byte[] expected = peer.doFinal(MESSAGE);
    Cipher ours = start(name, OURS, key, spec);
    assertArrayEquals(expected, ours.doFinal(MESSAGE), name);
    assertArrayEquals(peer.getIV(), ours.getIV(), name);
    ours.init(DECRYPT_MODE, key, ours.getParameters());
    assertArrayEquals(MESSAGE, ours.doFinal(expected), name);
  }

  @Test
  void drawnParametersAreShapedAsSunJcesAndOpenThere() throws Exception {
    for (String name : SUN_NAMES) {
      Key key = key(name, OURS, new PBEKeySpec("secret".toCharArray()));
      Cipher ours = start(name, OURS, key, null);
      var drawn = ours.getParameters().getParameterSpec(PBEParameterSpec.class);
      var sunDrawn =
          start(name, SUN, key, null).getParameters().getParameterSpec(PBEParameterSpec.class);
      assertEquals(sunDrawn.getSalt().length, drawn.getSalt().length);
      assertEquals(sunDrawn.getIterationCount(), drawn.getIterationCount());

      AlgorithmParameters decoded = AlgorithmParameters.getInstance(name, SUN);
      decoded.init(ours.getParameters().getEncoded());
      assertArrayEquals(decoded.getEncoded(), ours.getParameters().getEncoded());
      Cipher sun = Cipher.getInstance(name, SUN);
      sun.init(DECRYPT_MODE, key, decoded);
      assertArrayEquals(MESSAGE, sun.doFinal(ours.doFinal(MESSAGE)));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "PBEWithMD5AndDES, 9, 1, 'salt of 8 bytes, not 9'",
    "PBEWithSHA1AndDESede, 7, 1, 'salt of 8 bytes or more, not 7'",
    "PBEWithSHAAndIDEA-CBC, 65537, 1, 'at most 65536 bytes'",
    "PBEWithSHAAndIDEA-CBC, 8, 0, 'from 1 to 10000000, not 0'",
    "PBEWithMD5AndTripleDES, 8, 2147483647, 'from 1 to 10000000'",
    "PBEWithHmacSHA256AndDESede, 8, 10000001, 'from 1 to 10000000'",
    "PBEWithHmacStreebog-512AndMagma, 65537, 1, 'at most 65536 bytes'",
    "PBES2, 8, 1, 'do not say which cipher'"
  })
  void badSaltsAndCountsAreRefusedBeforeAnyWork(
      String name, int saltBytes, int iterations, String cause) throws Exception {
    Key key = key(name, OURS, new PBEKeySpec("secret".toCharArray()));
    var spec = new PBEParameterSpec(new byte[saltBytes], iterations);
    assertRefused(
        InvalidAlgorithmParameterException.class, cause, () -> start(name, OURS, key, spec));
  }

  @ParameterizedTest
  @ValueSource(strings = {"PBEWithMD5AndDES", "PBEWithSHAAndIDEA-CBC", "PBEWithHmacSHA1AndDES"})
  void aPlainKeyMissingParametersAndAnotherModeAreRefused(String name) throws Exception {
    Cipher cipher = Cipher.getInstance(name + "/CBC/PKCS5Padding", OURS);
    assertRefused(
        InvalidKeyException.class,
        "holds no password",
        () -> cipher.init(ENCRYPT_MODE, new SecretKeySpec(new byte[8], "DES")));
    Key key = key(name, OURS, new PBEKeySpec("secret".toCharArray()));
    assertRefused(
        InvalidKeyException.class, "without the parameters", () -> cipher.init(DECRYPT_MODE, key));
    assertThrows(
        NoSuchAlgorithmException.class, () -> Cipher.getInstance(name + "/ECB/PKCS5Padding", OURS));
  }

  @Test
  void aPasswordKeyCanBeDescribedAndDestroyed() throws Exception {
    SecretKeyFactory factory = SecretKeyFactory.getInstance("PBEWithSHAAndIDEA-CBC", OURS);
    SecretKey key = factory.generateSecret(new PBEKeySpec("secret".toCharArray()));
    assertEquals(key, factory.generateSecret(factory.getKeySpec(key, PBEKeySpec.class)));
    assertNotEquals(key, factory.generateSecret(new PBEKeySpec("Secret".toCharArray())));
    key.destroy();
    assertThrows(IllegalStateException.class, key::getEncoded);
  }

  @Property(seed = SEED, tries = 40)
  void derivedKeysAgreeWithBouncyCastle(
      @ForAll("passwords") String password,
      @ForAll @IntRange(min = 1, max = 20) int iterations,
      @ForAll @IntRange(min = 1, max = 70) int keyBytes,
      @ForAll long seed)
      throws Exception {
    char[] chars = (password + "x").toCharArray();
    byte[] salt = randomBytes(seed, 8);
    var spec = new PBEKeySpec(chars, salt, iterations, 8 * keyBytes);
    for (String name :
        List.of("PBKDF-OpenSSL", "PBKDF2with8BIT", "PBKDF2withASCII", "1.2.840.113549.1.5.12")) {
      assertArrayEquals(key(name, BC, spec).getEncoded(), key(name, OURS, spec).getEncoded(), name);
    }
    for (String prf : List.of("1.2.840.113549.2.7", "1.2.840.113549.2.9", "1.2.840.113549.2.11")) {
      var identifier = new AlgorithmIdentifier(new ASN1ObjectIdentifier(prf), DERNull.INSTANCE);
      var named = new PBKDF2KeySpec(chars, salt, iterations, 8 * keyBytes, identifier);
      assertArrayEquals(
          key("1.2.840.113549.1.5.12", BC, named).getEncoded(),
          key("1.2.840.113549.1.5.12", OURS, named).getEncoded());
    }
  }

  private static Key key(String name, Provider provider, KeySpec spec)
      throws GeneralSecurityException {
    return SecretKeyFactory.getInstance(name, provider).generateSecret(spec);
  }

  private static Cipher start(
      String name, Provider provider, Key key, @Nullable AlgorithmParameterSpec spec)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(name, provider);
    cipher.init(ENCRYPT_MODE, key, spec);
    return cipher;
  }
}
