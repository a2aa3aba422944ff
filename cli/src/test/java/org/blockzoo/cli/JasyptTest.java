package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.ExitCode.WRONG_SECRET;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Provider;
import java.security.Security;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import org.blockzoo.cli.recipe.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The tool against the values in src-test-vectors/jasypt, and against the JDK and Bouncy Castle.
 */
class JasyptTest extends Recovery {
  static Stream<String> values() throws IOException {
    return Files.readAllLines(Path.of("../src-test-vectors/jasypt/values.tsv")).stream()
        .filter(line -> !line.startsWith("#"));
  }

  /** The options name what the owner set in Jasypt, and not the provider. */
  @ParameterizedTest
  @MethodSource("values")
  void opensWhatEachProviderWrote(String line) throws IOException {
    String[] fields = line.split("\t", -1);
    write("password", fields[3]);
    write("in", fields[5]);
    String command = "decrypt --password-file ~password --base64 -o - ~in --jasypt " + fields[1];
    assertEquals(
        fields[4], run(command + (fields[2].equals("iv") ? " --iv prefix" : "")).succeeds().text());
    if (fields[4].length() > 8 && fields[0].matches(".*(25|87)")) {
      assertEquals(
          Opens.AT_ONCE, tryToRecover(fields[4].getBytes(UTF_8), "--password-file ~password"));
    }
  }

  /** One value in 2,000 has a readable first block under the wrong IV too. */
  @Test
  void aTableKeepsToTheFormThatItHasShown() throws Exception {
    String algorithm = "PBEWithSHAAndIDEA-CBC";
    SecretKey key =
        SecretKeyFactory.getInstance(algorithm, Peer.BOUNCY_CASTLE)
            .generateSecret(new PBEKeySpec("abc".toCharArray()));
    Cipher cipher = Cipher.getInstance(algorithm, Peer.BOUNCY_CASTLE);
    Random random = new Random(1);
    StringBuilder table = new StringBuilder();
    String value = "x7#Qp!zK2$";
    for (int row = 0; row < 8000; row++) {
      byte[] header = new byte[16];
      random.nextBytes(header);
      cipher.init(
          Cipher.ENCRYPT_MODE,
          key,
          new PBEParameterSpec(Arrays.copyOf(header, 8), 1, new IvParameterSpec(header, 8, 8)));
      table
          .append(
              HexFormat.of().formatHex(Headers.join(header, cipher.doFinal(value.getBytes(UTF_8)))))
          .append('\n');
    }
    environment.put("P", "abc");
    Result result =
        run(
            "decrypt --password-env P --iter 1 --iv prefix --hex --lines --jasypt " + algorithm,
            table.toString().getBytes(UTF_8));
    assertEquals((value + "\n").repeat(8000), result.succeeds().text());
  }

  @Test
  void aFirstBlockIsNotTakenForAnIv() {
    String options = " --password-file ~password --jasypt PBEWithSHAAndIDEA-CBC";
    byte[] file = run("encrypt" + options, "meet at the harbour at noon".getBytes(UTF_8)).stdout();
    run("decrypt --iv prefix" + options, file).fails(WRONG_SECRET, "leave out --iv");
  }

  /** Whether or not a provider uses the stored IV, it must get the same. */
  @ParameterizedTest
  @CsvSource({
    "PBEWithMD5AndDES, SunJCE, hunter2",
    "PBEWithMD5AndTripleDES, SunJCE, hunter2",
    "PBEWithSHA1AndDESede, SunJCE, hunter2",
    "PBEWithSHA1AndDES, BC, tr\u00e8s secret",
    "PBEWithSHAAndIDEA-CBC, BC, tr\u00e8s secret"
  })
  void theProvidersOpenWhatIsWritten(String algorithm, String providerName, String password)
      throws Exception {
    environment.put("P", password);
    byte[] file =
        run(
                "encrypt --allow-broken --password-env P --iv prefix --jasypt " + algorithm,
                TEXT.getBytes(UTF_8))
            .stdout();
    Provider provider =
        providerName.equals("BC") ? Peer.BOUNCY_CASTLE : Security.getProvider(providerName);
    SecretKey key =
        SecretKeyFactory.getInstance(algorithm, provider)
            .generateSecret(new PBEKeySpec(password.toCharArray()));
    byte[] salt = Arrays.copyOf(file, 8);
    for (PBEParameterSpec spec :
        List.of(
            new PBEParameterSpec(salt, 1000),
            new PBEParameterSpec(salt, 1000, new IvParameterSpec(file, 8, 8)))) {
      Cipher cipher = Cipher.getInstance(algorithm, provider);
      cipher.init(Cipher.DECRYPT_MODE, key, spec);
      assertEquals(TEXT, new String(cipher.doFinal(file, 16, file.length - 16), UTF_8));
    }
  }
}
