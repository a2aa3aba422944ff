package org.blockzoo.clients;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.blockzoo.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import org.blockzoo.examples.GostCms;
import org.blockzoo.examples.GostKeyFile;
import org.blockzoo.testing.KnownAnswer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples on the standards' own files, which lie beside the folder of public vectors. */
@Tag("once")
class StandardContainersTest {
  private static final String PUBLIC_VECTORS =
      System.getProperty(KnownAnswer.EXTRA_FOLDER_PROPERTY, "");
  private static final Path FOLDER = Path.of(PUBLIC_VECTORS).resolveSibling("containers");
  private static final String HEX_KEY = "tc26-encryption_key-reversed.hex";

  private final Path out;

  StandardContainersTest(@TempDir Path folder) {
    out = folder.resolve("out");
  }

  @BeforeAll
  static void needsTheFiles() {
    assumeTrue(!PUBLIC_VECTORS.isEmpty() && Files.isDirectory(FOLDER));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tc26-encrypted_kuznyechik_a421.der", "tc26-encrypted_magma_a411.der"})
  void encryptedData(String file) throws Exception {
    cms("decrypt", file, HEX_KEY);
    // The text in the folder is that of TC 26's other kind of message, which its last word names.
    String text = Files.readString(FOLDER.resolve("tc26-plain.txt"), ISO_8859_1).strip();
    assertEquals(text.replace("EnvelopedData", "EncryptedData"), Files.readString(out, ISO_8859_1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rfc9548-a2.pfx", "rfc9548-a3.pfx"})
  void keyFiles(String file) throws Exception {
    keyFile(file);
    assertEquals(-1, Files.mismatch(FOLDER.resolve("rfc9548-key.der"), out));
  }

  /** The number is the one that OpenSSL's engine prints. */
  @Test
  void theMaskedKeyOfR501112() throws Exception {
    keyFile("r50.1.112.pfx");
    var key =
        (java.security.interfaces.ECPrivateKey)
            KeyFactory.getInstance("ECGOST3410-2012", Peers.BC)
                .generatePrivate(new PKCS8EncodedKeySpec(Files.readAllBytes(out)));
    assertEquals(
        new BigInteger("2BEA34A3B05D19645B8F41246A995008230700FD006BA6EB53B422559CEF2252", 16),
        key.getS());
  }

  @Test
  void eachCommandRefusesEveryOtherFileByName() throws Exception {
    try (var files = Files.newDirectoryStream(FOLDER)) {
      for (Path path : files) {
        String file = path.getFileName().toString();
        assertRefused(
            IOException.class, file + " is not", () -> cms("open", file, "rfc9548-key.der"));
        if (!file.startsWith("tc26-encrypted_")) {
          assertRefused(IOException.class, file + " is not", () -> cms("decrypt", file, HEX_KEY));
        }
        if (!file.endsWith(".pfx")) {
          assertRefused(IOException.class, file + " is not", () -> keyFile(file));
        }
      }
    }
    assertFalse(Files.exists(out));
  }

  private void cms(String command, String file, String key) throws Exception {
    GostCms.main(command, in(file), in(key), out.toString());
  }

  private void keyFile(String file) throws Exception {
    GostKeyFile.main(in(file), in("pfx-password.txt"), out.toString());
  }

  private static String in(String file) {
    return FOLDER.resolve(file).toString();
  }
}
