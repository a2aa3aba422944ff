package org.blockzoo.cli;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.blockzoo.cli.container.Containers;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.Derivation;
import org.blockzoo.cli.recipe.Iv;
import org.blockzoo.cli.secret.KeyFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every later version must open the files that a release wrote. */
class FrozenFilesTest extends Sandbox {
  private static final Path RECIPES = Samples.FROZEN.resolve("recipes");

  private static final List<String> CIPHERS_OF_1_0 =
      List.of(
          """
          PAGES-256 PAGES-256-Backward PAGES-512 PAGES-512-Backward PAGES+512 PAGES+512-Backward
          PP2-64 PP2-128 PP2-192 PP2-256 SAFER+ SAFER+Unified Kuznyechik Magma RC6 IDEA CAST5
          Blowfish DESede DES\
          """
              .split("\\s"));

  private static final List<String> CIPHERS_OF_1_1 =
      List.of(
          """
          SAFER+Mcrypt GOST28147 GOST28147-CryptoPro-A GOST28147-CryptoPro-B GOST28147-CryptoPro-C
          GOST28147-CryptoPro-D GOST28147-Z RC6-16 RC6-64 Blowfish-LE\
          """
              .split("\\s"));

  static Stream<String> frozenFiles() {
    return Stream.of(
            CIPHERS_OF_1_1.stream().map(name -> name + ".key"),
            CIPHERS_OF_1_0.stream().flatMap(name -> Stream.of(name + ".key", name + ".password")),
            Stream.of("default.password", "default-1.1.password"),
            Stream.of("armor.key", "armor.password", "empty.key", "chunks.key"))
        .flatMap(names -> names);
  }

  /** A file, its plaintext, and its options. */
  static Stream<List<String>> recipes() throws IOException {
    return Files.readAllLines(RECIPES.resolve("index.tsv")).stream()
        .filter(line -> !line.startsWith("#"))
        .map(line -> List.of(line.split("[\t ]")));
  }

  @ParameterizedTest
  @MethodSource("recipes")
  void opensWithItsOptions(List<String> row) throws IOException {
    String[] command =
        Stream.concat(Stream.of("decrypt"), row.stream().skip(2))
            .map(word -> word.endsWith(".txt") ? RECIPES.resolve(word).toString() : word)
            .toArray(String[]::new);
    Result result = run(Files.readAllBytes(RECIPES.resolve(row.get(0))), command);
    assertArrayEquals(Files.readAllBytes(RECIPES.resolve(row.get(1))), result.succeeds().stdout());
  }

  /** The digests and key formats are left out: they are tested against other programs. */
  @Test
  void eachOptionOfEncryptHasAFrozenFile() throws IOException {
    String frozen = recipes().map(row -> String.join(" ", row) + " ").collect(joining());
    List<String> wanted = new ArrayList<>();
    for (Option option : Containers.optionsToEncrypt()) {
      wanted.add(option.name());
      if (!option.equals(Derivation.DIGEST) && !option.equals(KeyFormat.OPTION)) {
        option.words().forEach(word -> wanted.add(option + " " + word));
      }
    }
    Stream.of(Iv.Place.values()).forEach(place -> wanted.add(Option.IV + " " + place));
    wanted.removeIf(words -> frozen.contains(" " + words + " "));
    assertEquals(List.of(), wanted, "Freeze a file with these in " + RECIPES);
  }

  /** The warning says what to add, and then the file opens. */
  @ParameterizedTest
  @CsvSource({
    "nul, nul-password, --exact-password, --uncut-password",
    "long, long-password, --exact-password, --uncut-password",
    "salt, password, --salt 01020304, --salt-length 4"
  })
  void opensOpenSslFilesThatOpenSslWouldNotHaveWritten(
      String name, String password, String options, String advice) throws IOException {
    Files.copy(Samples.FROZEN.resolve(password + ".txt"), folder.resolve("old"));
    byte[] file = Files.readAllBytes(Samples.FROZEN.resolve(name + ".bf-ofb.enc"));
    String command = "decrypt -q --openssl bf-ofb --pbkdf2 --password-file ~old " + options;
    String plaintext = Files.readString(Samples.FROZEN.resolve("plaintext.txt"));
    Result asBefore = run(command, file).says(advice);
    assertEquals(name.equals("salt") ? plaintext : "", asBefore.text());
    assertEquals(plaintext, run(command + " " + advice, file).succeedsSilently().text());
  }

  @ParameterizedTest
  @MethodSource("frozenFiles")
  void opens(String name) throws IOException {
    String kind = name.substring(name.lastIndexOf('.') + 1);
    int copies = name.startsWith("empty") ? 0 : name.startsWith("chunks") ? 400 : 1;
    Result result =
        run(
            Files.readAllBytes(Samples.FROZEN.resolve(name + ".bzoo")),
            "decrypt",
            "--" + kind + "-file",
            Samples.FROZEN.resolve(kind + ".txt").toString());
    String plaintext = Files.readString(Samples.FROZEN.resolve("plaintext.txt"));
    assertEquals(plaintext.repeat(copies), result.succeedsSilently().text());
  }
}
