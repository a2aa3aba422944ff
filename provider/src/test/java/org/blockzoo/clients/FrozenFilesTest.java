package org.blockzoo.clients;

import static org.blockzoo.testing.Fixtures.hex;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.AlgorithmParameters;
import java.security.Key;
import java.security.KeyStore;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.EncryptedPrivateKeyInfo;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.testing.KnownAnswer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every later version must open what a release wrote. {@code GostCmsTest} opens the CMS files. */
@Tag("once")
@ExtendWith(BlockzooFirst.class)
class FrozenFilesTest {
  private static final Path FOLDER = KnownAnswer.PROJECT_FOLDER.resolve("frozen");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PBEWithMD5AndDES-CBC.p8",
        "PBEWithSHAAnd3-KeyTripleDES-CBC.p8",
        "PBEWithMD5AndDES-CBC.wrong-oid.p8",
        "PBEWithMD5AndTripleDES.wrong-oid.p8",
        "PBEWithSHAAnd3-KeyTripleDES-CBC.wrong-oid.p8",
        "PBEWithSHAAndIDEA-CBC.wrong-oid.p8"
      })
  void privateKeys(String file) throws Exception {
    // As the manual does it. On JDK 17, the key factory that a file names may refuse an accent.
    var info = new EncryptedPrivateKeyInfo(read(file));
    Cipher cipher = Cipher.getInstance(info.getAlgName());
    cipher.init(Cipher.DECRYPT_MODE, password(), info.getAlgParameters());
    assertArrayEquals(read("private-key.der"), info.getKeySpec(cipher).getEncoded());
  }

  @ParameterizedTest
  @ValueSource(strings = {"PBEWithMD5AndDES-CBC.p12", "PBEWithSHAAnd3-KeyTripleDES-CBC.p12"})
  void keyStores(String file) throws Exception {
    char[] password = "test".toCharArray(); // JDK 17 takes only ASCII here
    KeyStore store = KeyFiles.load(read(file), password);
    assertArrayEquals(read("private-key.der"), store.getKey("key", password).getEncoded());
    assertEquals(1, store.getCertificateChain("key").length);
  }

  @Test
  void ciphertextsAndTheirParameters() throws Exception {
    Key key = new SecretKeySpec(hex(Files.readString(FOLDER.resolve("key.txt")).strip()), "any");
    List<String> lines = Files.readAllLines(FOLDER.resolve("ciphertexts-2.0.txt"));
    assertEquals(11, lines.size());
    for (String line : lines) {
      String[] fields = line.split(" ", -1);
      AlgorithmParameters parameters = AlgorithmParameters.getInstance(fields[1]);
      parameters.init(hex(fields[2]));
      Cipher cipher = Cipher.getInstance(fields[0]);
      cipher.init(Cipher.DECRYPT_MODE, fields[0].startsWith("PBE") ? password() : key, parameters);
      assertArrayEquals(read("plaintext.txt"), cipher.doFinal(hex(fields[3])), fields[0]);
    }
  }

  private static Key password() throws Exception {
    char[] password = Files.readString(FOLDER.resolve("password.txt")).strip().toCharArray();
    return SecretKeyFactory.getInstance("PBES2").generateSecret(new PBEKeySpec(password));
  }

  private static byte[] read(String file) throws IOException {
    return Files.readAllBytes(FOLDER.resolve(file));
  }
}
