package org.blockzoo.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Security;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.List;
import org.blockzoo.examples.GostKeyFile;
import org.blockzoo.testing.Fixtures;
import org.blockzoo.testing.OpenSsl;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.SafeBag;
import org.bouncycastle.pkcs.PKCS12PfxPduBuilder;
import org.bouncycastle.pkcs.PKCS12SafeBag;
import org.bouncycastle.pkcs.bc.BcPKCS12MacCalculatorBuilder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Key files pass between OpenSSL's GOST engine and the JDK's own classes, with Blockzoo first. */
@Tag("once")
@ExtendWith(BlockzooFirst.class)
class GostKeyFilesTest {
  private static final char[] PASSWORD = "test".toCharArray();

  @TempDir static Path folder;
  private static OpenSsl engine;
  private static byte[] privateKey;

  @BeforeAll
  static void prepare() throws Exception {
    engine = OpenSsl.withGost(folder);
    // The comment makes the certificate longer than the sections of CMS for Magma.
    engine.run(
        "req -x509 -newkey gost2012_256 -pkeyopt paramset:A -nodes -keyout key.pem -out cert.pem"
            + " -subj /CN=test -addext nsComment="
            + "x".repeat(9000));
    engine.write("password.txt", "test\r\n".getBytes(UTF_8));
    privateKey = KeyFiles.privateKeyIn(engine.read("key.pem"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"kuznyechik-ctr-acpkm", "magma-ctr-acpkm", "gost89"})
  void theJdkOpensPkcs8(String cipher) throws Exception {
    for (String prf :
        List.of("id-tc26-hmac-gost-3411-2012-512", "id-tc26-hmac-gost-3411-2012-256")) {
      byte[] file =
          engine.run(
              "pkcs8 -topk8 -in key.pem -passout pass:test -outform DER -v2 %s -v2prf %s"
                  .formatted(cipher, prf));
      assertArrayEquals(privateKey, KeyFiles.openPkcs8(file, PASSWORD));
    }
  }

  @ParameterizedTest
  @CsvSource({"kuznyechik-ctr-acpkm, 512", "magma-ctr-acpkm, 512", "gost89, 512", "gost89, 256"})
  void theJdkOpensPkcs12(String cipher, int macBits) throws Exception {
    engine.run(
        "pkcs12 -export -inkey key.pem -in cert.pem -name key -passout pass:test -out e.p12"
            + " -keypbe %s -certpbe %<s -macalg md_gost12_%d".formatted(cipher, macBits));
    byte[] file = engine.read("e.p12");
    // The certificate needs no other provider.
    assertEquals(
        KeyFiles.certificate(engine.read("cert.pem")),
        KeyFiles.load(file, PASSWORD).getCertificate("key"));

    assertEquals(secretIn(privateKey), secretIn(extracted("e.p12")));
    Security.addProvider(Peers.BC);
    assertEquals(
        secretIn(privateKey),
        secretIn(KeyFiles.load(file, PASSWORD).getKey("key", PASSWORD).getEncoded()));

    // The file ends with the MAC, its salt and its count. Damage to the salt fails only the MAC.
    file[file.length - 6] ^= 1;
    assertRefused(IOException.class, "Integrity check failed", () -> KeyFiles.load(file, PASSWORD));
    engine.write("e.p12", file);
    assertRefused(UnrecoverableKeyException.class, "e.p12 is damaged", () -> extracted("e.p12"));
  }

  /** The key is the product of three numbers, as R 50.1.112 allows. The engine says what it is. */
  @Test
  void theExampleUnmasksAKey() throws Exception {
    ASN1Encodable[] fields = ASN1Sequence.getInstance(privateKey).toArray();
    fields[2] = new DEROctetString(Fixtures.randomBytes(1, 3 * 32));
    byte[] masked = new DERSequence(fields).getEncoded();
    engine.write("masked.der", masked);
    byte[] expected = KeyFiles.privateKeyIn(engine.run("pkey -inform DER -in masked.der"));
    engine.write("m.p8", KeyFiles.writePkcs8("PBEWithHmacStreebog-512AndMagma", masked, PASSWORD));
    var bag =
        new SafeBag(
            PKCSObjectIdentifiers.pkcs8ShroudedKeyBag,
            ASN1Sequence.getInstance(engine.read("m.p8")));
    var pfx =
        new PKCS12PfxPduBuilder()
            .addData(new PKCS12SafeBag(bag))
            .build(new BcPKCS12MacCalculatorBuilder(), PASSWORD);
    engine.write("masked.p12", pfx.getEncoded());
    assertEquals(secretIn(expected), secretIn(extracted("masked.p12")));
  }

  private static byte[] extracted(String file) throws Exception {
    GostKeyFile.main(
        folder.resolve(file).toString(),
        folder.resolve("password.txt").toString(),
        folder.resolve("out").toString());
    return engine.read("out");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Kuznyechik", "Magma", "GOST28147"})
  void theEngineOpensWhatTheJdkWrites(String cipher) throws Exception {
    String scheme = "PBEWithHmacStreebog-512And" + cipher;
    engine.write("ours.p8", KeyFiles.writePkcs8(scheme, privateKey, PASSWORD));
    byte[] opened = engine.run("pkcs8 -inform DER -in ours.p8 -passin pass:test");
    assertArrayEquals(privateKey, KeyFiles.privateKeyIn(opened));

    Certificate[] chain = {KeyFiles.certificate(engine.read("cert.pem"))};
    engine.write(
        "ours.p12",
        KeyFiles.writePkcs12(scheme, "HmacPBEStreebog512", parsed(privateKey), chain, PASSWORD));
    opened = engine.run("pkcs12 -in ours.p12 -nodes -passin pass:test");
    assertEquals(secretIn(privateKey), secretIn(KeyFiles.privateKeyIn(opened)));
    assertTrue(new String(opened, UTF_8).contains(new String(engine.read("cert.pem"), UTF_8)));
  }

  private static PrivateKey parsed(byte[] pkcs8) throws GeneralSecurityException {
    return KeyFactory.getInstance("ECGOST3410-2012", Peers.BC)
        .generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
  }

  private static BigInteger secretIn(byte[] pkcs8) throws GeneralSecurityException {
    return ((java.security.interfaces.ECPrivateKey) parsed(pkcs8)).getS();
  }
}
