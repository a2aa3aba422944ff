package org.blockzoo.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.blockzoo.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.AEADBadTagException;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.examples.GostCms;
import org.blockzoo.testing.KnownAnswer;
import org.blockzoo.testing.OpenSsl;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.cms.CMSEncryptedDataGenerator;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.jcajce.JceCMSContentEncryptorBuilder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** CMS messages pass between OpenSSL's GOST engine and the manual's recipes. */
@Tag("once")
class GostCmsTest {
  private static final String KEY =
      "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

  /** Longer than every section. */
  private static final byte[] LONG = randomBytes(1, 300_001);

  @TempDir static Path folder;
  private static OpenSsl engine;

  @BeforeAll
  static void prepare() throws Exception {
    engine = OpenSsl.withGost(folder);
    engine.write("key.hex", (KEY + "\n").getBytes(UTF_8));
    engine.write("long.bin", LONG);
    for (int bits : new int[] {256, 512}) {
      engine.run(
          "req -x509 -newkey gost2012_%d -pkeyopt paramset:A -nodes -keyout %<d.key -out %<d.crt -subj /CN=test"
              .formatted(bits));
      engine.write(bits + ".p8", KeyFiles.privateKeyIn(engine.read(bits + ".key")));
    }
  }

  private static void run(String command, Path input, String keyFile, String output, String... more)
      throws Exception {
    List<String> arguments =
        new ArrayList<>(
            List.of(command, input.toString(), file(keyFile).toString(), file(output).toString()));
    arguments.addAll(List.of(more));
    GostCms.main(arguments.toArray(String[]::new));
  }

  private static Path file(String name) {
    return folder.resolve(name);
  }

  private static byte[] opened(String command, Path message, String keyFile) throws Exception {
    Files.deleteIfExists(file("out"));
    run(command, message, keyFile, "out");
    return engine.read("out");
  }

  private static String encryptedData(String cipher) {
    return "cms -EncryptedData_encrypt -binary -%s -secretkey %s -in long.bin -outform DER -out m.der"
        .formatted(cipher, KEY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kuznyechik-ctr-acpkm", "magma-ctr-acpkm", "gost89"})
  void weOpenEncryptedData(String cipher) throws Exception {
    engine.run(encryptedData(cipher));
    assertArrayEquals(LONG, opened("decrypt", file("m.der"), "key.hex"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"A", "B", "C", "D"})
  void weOpenEncryptedDataUnderEachSet(String set) throws Exception {
    engine
        .with("CRYPT_PARAMS", "id-Gost28147-89-CryptoPro-" + set + "-ParamSet")
        .run(encryptedData("gost89"));
    assertArrayEquals(LONG, opened("decrypt", file("m.der"), "key.hex"));
  }

  @Test
  void encryptedDataWithoutItsTagIsRefused() throws Exception {
    engine.run(encryptedData("magma-ctr-acpkm-omac"));
    assertThrows(AEADBadTagException.class, () -> opened("decrypt", file("m.der"), "key.hex"));
  }

  /** The engine reads CTR-ACPKM with the short sections, so it gets no more than one of those. */
  @ParameterizedTest
  @CsvSource({"1.2.643.7.1.1.5.2.1, 4096", "1.2.643.7.1.1.5.1.1, 1024", "1.2.643.2.2.21, 300001"})
  void theEngineOpensEncryptedData(String oid, int bytes) throws Exception {
    byte[] plain = Arrays.copyOf(LONG, bytes);
    engine.write("plain.bin", plain);
    String decrypt = "cms -EncryptedData_decrypt -inform DER -in m.der -secretkey " + KEY;
    run("encrypt", file("plain.bin"), "key.hex", "m.der", oid);
    assertArrayEquals(plain, engine.run(decrypt));

    var encryptor =
        new JceCMSContentEncryptorBuilder(new ASN1ObjectIdentifier(oid))
            .setProvider(BlockzooProvider.instance())
            .build(HexFormat.of().parseHex(KEY));
    var byBcpkix =
        new CMSEncryptedDataGenerator().generate(new CMSProcessableByteArray(plain), encryptor);
    engine.write("m.der", byBcpkix.toASN1Structure().getEncoded("DER"));
    assertArrayEquals(plain, engine.run(decrypt));
  }

  /**
   * The engine has no such message. {@code StandardContainersTest} checks the reader against one.
   */
  @Test
  void encryptedDataKeepsItsTagInAnAttribute() throws Exception {
    run("encrypt", file("long.bin"), "key.hex", "m.der");
    assertArrayEquals(LONG, opened("decrypt", file("m.der"), "key.hex"));
    byte[] damaged = engine.read("m.der");
    damaged[damaged.length / 2] ^= 1;
    engine.write("m.der", damaged);
    assertThrows(AEADBadTagException.class, () -> opened("decrypt", file("m.der"), "key.hex"));
  }

  @Test
  void eachRecipientOpensEnvelopedDataAndNobodyElse() throws Exception {
    String encrypt =
        "cms -encrypt -binary -magma-ctr-acpkm-omac -in long.bin -outform DER -out m.der 256.crt";
    engine.run(encrypt + " 512.crt");
    assertArrayEquals(LONG, opened("open", file("m.der"), "256.p8"));
    assertArrayEquals(LONG, opened("open", file("m.der"), "512.p8"));
    engine.run(encrypt);
    assertRefused(
        InvalidKeyException.class,
        "no KExp15 recipient",
        () -> opened("open", file("m.der"), "512.p8"));
  }

  @ParameterizedTest
  @CsvSource({
    "kuznyechik-ctr-acpkm, 256",
    "kuznyechik-ctr-acpkm-omac, 256",
    "magma-ctr-acpkm, 256",
    "magma-ctr-acpkm-omac, 256",
    "kuznyechik-ctr-acpkm-omac, 512"
  })
  void weOpenEnvelopedData(String cipher, int bits) throws Exception {
    engine.run(
        "cms -encrypt -binary -%s -in long.bin -outform DER -out m.der %d.crt"
            .formatted(cipher, bits));
    assertArrayEquals(LONG, opened("open", file("m.der"), bits + ".p8"));
    if (cipher.endsWith("omac")) {
      byte[] damaged = engine.read("m.der");
      damaged[damaged.length / 2] ^= 1;
      engine.write("m.der", damaged);
      assertRefused(
          AEADBadTagException.class,
          "does not match",
          () -> opened("open", file("m.der"), bits + ".p8"));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {256, 512})
  void theEngineOpensEnvelopedData(int bits) throws Exception {
    byte[] plain = Arrays.copyOf(LONG, 4000);
    engine.write("plain.bin", plain);
    run("seal", file("plain.bin"), bits + ".crt", "m.der");
    assertArrayEquals(
        plain,
        engine.run(
            "cms -decrypt -inform DER -in m.der -recip %d.crt -inkey %<d.key".formatted(bits)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Kuznyechik.cms", "Magma.cms", "Kuznyechik-OMAC.cms", "Magma-OMAC.cms"})
  void whatAReleaseWroteStillOpens(String name) throws Exception {
    Path frozen = KnownAnswer.PROJECT_FOLDER.resolve("frozen");
    byte[] plain = Files.readString(frozen.resolve("plaintext.txt")).repeat(50).getBytes(UTF_8);
    assertTrue(plain.length > 8192);
    assertArrayEquals(plain, opened("decrypt", frozen.resolve(name), "key.hex"));
  }
}
