package org.blockzoo.jca;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.blockzoo.testing.Fixtures.SEED;
import static org.blockzoo.testing.Fixtures.hex;
import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.blockzoo.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.Key;
import java.security.Provider;
import java.security.Security;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.testing.Fixtures;
import org.blockzoo.testing.ServiceNames;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.pkcs.PBES2Parameters;
import org.bouncycastle.asn1.pkcs.PBKDF2Params;
import org.bouncycastle.crypto.digests.GOST3411_2012_256Digest;
import org.bouncycastle.crypto.digests.GOST3411_2012_512Digest;
import org.bouncycastle.crypto.digests.SHA1Digest;
import org.bouncycastle.crypto.digests.SHA224Digest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.digests.SHA384Digest;
import org.bouncycastle.crypto.digests.SHA512Digest;
import org.bouncycastle.crypto.digests.SHA512tDigest;
import org.bouncycastle.crypto.generators.PKCS5S2ParametersGenerator;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.jcajce.provider.keystore.BC;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("once")
@net.jqwik.api.Tag("once")
class Pbes2Test {
  private static final Provider OURS = BlockzooProvider.instance();
  private static final Provider SUN = Security.getProvider("SunJCE");
  private static final Provider BC = new BouncyCastleProvider();
  private static final byte[] MESSAGE = randomBytes(1, 1100);

  static final List<String> NAMES =
      ServiceNames.of("Cipher").stream().filter(name -> name.startsWith("PBEWithHmac")).toList();

  /** Bouncy Castle reads the encoded parameters, derives the key and, where it can, decrypts. */
  @Property(seed = SEED, tries = 6)
  void bouncyCastleOpensEveryPairFromItsEncodedParameters(
      @ForAll @net.jqwik.api.constraints.StringLength(max = 20) String text,
      @ForAll @IntRange(min = 1, max = 9) int iterations,
      @ForAll long seed)
      throws Exception {
    char[] password = (text + "я").toCharArray();
    assertEquals(90, NAMES.size());
    for (String name : NAMES) {
      Cipher ours = Cipher.getInstance(name, OURS);
      ours.init(
          ENCRYPT_MODE,
          key(name, password),
          new PBEParameterSpec(randomBytes(seed, 16), iterations));
      byte[] encrypted = ours.doFinal(MESSAGE);
      byte[] der = ours.getParameters().getEncoded();

      PBES2Parameters parsed = PBES2Parameters.getInstance(der);
      PBKDF2Params pbkdf2 = PBKDF2Params.getInstance(parsed.getKeyDerivationFunc().getParameters());
      var generator = new PKCS5S2ParametersGenerator(digestIn(name));
      generator.init(
          new String(password).getBytes(UTF_8),
          pbkdf2.getSalt(),
          pbkdf2.getIterationCount().intValueExact());
      String oid = parsed.getEncryptionScheme().getAlgorithm().getId();
      int keyBits = 8 * KeyGenerator.getInstance(oid, OURS).generateKey().getEncoded().length;
      byte[] derived = ((KeyParameter) generator.generateDerivedParameters(keyBits)).getKey();

      // Bouncy Castle has no CTR-ACPKM. Ours is held to the standard's answers elsewhere.
      ASN1Primitive inner = parsed.getEncryptionScheme().getParameters().toASN1Primitive();
      Cipher peer;
      if (name.endsWith("Magma")) {
        peer = Cipher.getInstance("Magma/CTR-ACPKM/NoPadding", OURS);
        byte[] ukm = ASN1OctetString.getInstance(((ASN1Sequence) inner).getObjectAt(0)).getOctets();
        peer.init(DECRYPT_MODE, new SecretKeySpec(derived, oid), new IvParameterSpec(ukm, 0, 4));
      } else if (inner instanceof ASN1OctetString iv) {
        String cipher = name.substring(name.indexOf("And") + 3);
        peer = Cipher.getInstance(cipher + "/CBC/PKCS5Padding", BC);
        peer.init(
            DECRYPT_MODE, new SecretKeySpec(derived, cipher), new IvParameterSpec(iv.getOctets()));
      } else if (!name.endsWith("Magma-OMAC")) {
        Provider provider = name.endsWith("GOST28147") ? BC : OURS;
        AlgorithmParameters parameters = AlgorithmParameters.getInstance(oid, provider);
        parameters.init(inner.getEncoded());
        peer = Cipher.getInstance(oid, provider);
        peer.init(DECRYPT_MODE, new SecretKeySpec(derived, oid), parameters);
      } else {
        peer = general(der, password);
      }
      assertArrayEquals(MESSAGE, peer.doFinal(encrypted), name);
      assertEquals(name, decoded(der, OURS).toString());
      assertArrayEquals(MESSAGE, general(der, password).doFinal(encrypted), name);
    }
  }

  private static org.bouncycastle.crypto.Digest digestIn(String name) {
    return switch (name.substring("PBEWithHmac".length(), name.indexOf("And"))) {
      case "SHA1" -> new SHA1Digest();
      case "SHA224" -> new SHA224Digest();
      case "SHA256" -> new SHA256Digest();
      case "SHA384" -> new SHA384Digest();
      case "SHA512" -> new SHA512Digest();
      case "SHA512_224" -> new SHA512tDigest(224);
      case "SHA512_256" -> new SHA512tDigest(256);
      case "Streebog-256" -> new GOST3411_2012_256Digest();
      case "Streebog-512" -> new GOST3411_2012_512Digest();
      default -> throw new IllegalArgumentException(name);
    };
  }

  static Stream<String> sunNames() {
    return SUN.getServices().stream()
        .filter(service -> service.getType().equals("Cipher"))
        .map(Provider.Service::getAlgorithm)
        .filter(name -> name.startsWith("PBEWithHmac"));
  }

  @ParameterizedTest
  @MethodSource("sunNames")
  void parametersForAesAreExactlySunJces(String name) throws Exception {
    char[] password = "secret".toCharArray();
    Key sunKey = SecretKeyFactory.getInstance(name, SUN).generateSecret(new PBEKeySpec(password));
    Cipher sun = Cipher.getInstance(name, SUN);
    sun.init(ENCRYPT_MODE, sunKey);
    byte[] encrypted = sun.doFinal(MESSAGE);
    byte[] der = sun.getParameters().getEncoded();

    AlgorithmParameters ours = decoded(der, OURS);
    assertEquals(decoded(der, SUN).toString(), ours.toString());
    assertArrayEquals(decoded(der, SUN).getEncoded(), ours.getEncoded());
    sun.init(DECRYPT_MODE, key("PBES2", password), ours);
    assertArrayEquals(MESSAGE, sun.doFinal(encrypted));

    Cipher general = Cipher.getInstance("PBES2", OURS);
    general.init(DECRYPT_MODE, sunKey, ours);
    assertEquals(16, general.getBlockSize());
    assertArrayEquals(MESSAGE, general.doFinal(encrypted));

    // SunJCE's own PBES2 parameters may hold a bare spec, for a cipher whose name says the rest.
    var spec = ours.getParameterSpec(PBEParameterSpec.class);
    AlgorithmParameters holder = AlgorithmParameters.getInstance("PBES2", OURS);
    holder.init(
        new PBEParameterSpec(spec.getSalt(), spec.getIterationCount(), spec.getParameterSpec()));
    sun.init(DECRYPT_MODE, sunKey, holder);
    assertArrayEquals(MESSAGE, sun.doFinal(encrypted));
  }

  /** PBKDF2 with HMAC-SHA-256, 2,048 iterations and Triple DES, as OpenSSL 3.0 writes them. */
  static final String TRIPLE_DES =
      "3041302906092a864886f70d01050c301c0408010203040506070802020800300c06082a864886f70d02090500"
          + "301406082a864886f70d030704081112131415161718";

  @ParameterizedTest
  @CsvSource({
    "2a864886f70d0307, 2a864886f70d0302, cipher 1.2.840.113549.3.2 is not supported",
    "2a864886f70d01050c, 2b06010401da47040b, key derivation 1.3.6.1.4.1.11591.4.11 is not",
    "2a864886f70d0209, 2a864886f70d0206, function 1.2.840.113549.2.6 is not supported",
    "1718, 17, cut short",
    "1718, 171800, Unexpected bytes"
  })
  void whatCannotBeReadIsNamed(String part, String replacement, String cause) {
    byte[] der = hex(TRIPLE_DES.replace(part, replacement));
    assertRefused(IOException.class, cause, () -> decoded(der, OURS));
  }

  @Test
  void parametersAreWrittenBackAsOpenSslWroteThemAndBindTheirCipher() throws Exception {
    AlgorithmParameters parameters = decoded(hex(TRIPLE_DES), OURS);
    assertArrayEquals(hex(TRIPLE_DES), parameters.getEncoded());
    Cipher other = Cipher.getInstance("PBEWithHmacSHA1AndDESede", OURS);
    assertRefused(
        InvalidAlgorithmParameterException.class,
        "are those of PBEWithHmacSHA256AndDESede",
        () -> other.init(DECRYPT_MODE, key("PBES2", new char[1]), parameters));
  }

  private static Cipher general(byte[] der, char[] password) throws Exception {
    Cipher cipher = Cipher.getInstance("PBES2", OURS);
    cipher.init(DECRYPT_MODE, key("PBES2", password), decoded(der, OURS));
    return cipher;
  }

  private static AlgorithmParameters decoded(byte[] der, Provider provider) throws Exception {
    AlgorithmParameters parameters = AlgorithmParameters.getInstance("PBES2", provider);
    parameters.init(der);
    return parameters;
  }

  private static Key key(String name, char[] password) throws GeneralSecurityException {
    return SecretKeyFactory.getInstance(name, OURS).generateSecret(new PBEKeySpec(password));
  }

  /** SunJCE's parser would take half a minute over these. Ours stops at the second byte. */
  @Test
  void longParametersNeverReachSunJceUnchecked() throws Exception {
    byte[] nested = Fixtures.hex("3080".repeat(160_000) + "0000".repeat(160_000));
    AlgorithmParameters parameters =
        AlgorithmParameters.getInstance("PBES2", BlockzooProvider.instance());
    Provider sunJce = Security.getProvider("SunJCE");
    int place = List.of(Security.getProviders()).indexOf(sunJce) + 1;
    Provider watcher =
        new Provider("SunJCE", "1", "Fails the test if it is asked") {
          @Override
          public Service getService(String type, String algorithm) {
            throw new AssertionError("SunJCE was asked");
          }
        };
    Security.removeProvider("SunJCE");
    Security.addProvider(watcher);
    try {
      assertRefused(IOException.class, "indefinite", () -> parameters.init(nested));
    } finally {
      Security.removeProvider("SunJCE");
      Security.insertProviderAt(sunJce, place);
    }
  }
}
