package org.blockzoo.cli.container;

import static java.util.stream.Collectors.joining;

import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.core.Algorithm;
import org.blockzoo.mode.Padding;
import org.blockzoo.mode.Transformation;
import org.blockzoo.password.JdkAes;

/** The habits that any container may show. The lists that are printed are those that are tried. */
public final class Habits {
  /**
   * The key lengths are those to which programs fill or cut a key, or which they derive; commoner
   * first.
   */
  record Cipher(String name, List<Integer> keyBytes) {}

  record Mode(String name, boolean shortCounter) {}

  /** A habitual cipher in a habitual mode that it has. */
  record Pairing(CipherMode cipher, int cipherRarityBits, Habit<Mode> mode) {}

  /** A cipher with all its modes, which share an expanded key. */
  record Family(Algorithm algorithm, List<Integer> keyBytes, List<Pairing> pairings) {}

  /** No padding is ever tried with another unit than the block, but this one. */
  public record Filling(Padding padding, int minUnitBytes) {}

  static final List<Habit<Cipher>> CIPHERS =
      List.of(
          cipher("AES", 0, "Most programs today", 32, 16, 24),
          cipher("DESede", 1, "OpenSSL, Java, .NET, Oracle, PHP, CryptoJS", 24, 16),
          cipher("DES", 1, "OpenSSL, Java, .NET, Oracle, PHP, CryptoJS", 8),
          cipher(
              "Blowfish",
              1,
              "OpenSSL derives 16 bytes, Perl 56, and early OpenSSL 3.0 8 in CFB and OFB",
              16,
              56,
              32,
              24,
              8),
          cipher("CAST5", 3, "OpenSSL, mcrypt, PyCryptodome", 16, 8),
          cipher("IDEA", 3, "OpenSSL, Perl", 16),
          cipher("Kuznyechik", 4, "OpenSSL's GOST engine, Bouncy Castle, gostcrypto", 32),
          cipher("Magma", 4, "OpenSSL's GOST engine, gostcrypto", 32),
          cipher("GOST28147-Z", 4, "OpenSSL's gost89, gost89-cbc and gost89-cnt-12", 32),
          cipher("GOST28147-CryptoPro-A", 4, "OpenSSL's gost89-cnt", 32),
          cipher("GOST28147", 4, "Bouncy Castle", 32),
          cipher("RC6", 4, "Bouncy Castle; Perl derives 128 bytes", 32, 16, 24, 128),
          cipher("Blowfish-LE", 4, "mcrypt's blowfish-compat, C programs on x86", 56, 16),
          cipher("SAFER+Mcrypt", 5, "mcrypt's saferplus", 32, 16, 24),
          cipher("SAFER+", 5, "LibTomCrypt, Perl's CryptX", 32, 16, 24));

  static final List<Habit<Mode>> MODES =
      List.of(
          mode("CBC", 0, "CBC", "Most programs; mcrypt's default"),
          mode("ECB", 0, "ECB", "Java's default"),
          mode("GCFB", 1, "CFB with key meshing", "OpenSSL's gost89, Bouncy Castle"),
          mode("CNT", 1, "GOST 28147-89's counter with key meshing", "OpenSSL's gost89-cnt"),
          mode("CFB", 2, "CFB", "OpenSSL, Java, mcrypt's ncfb"),
          mode("CTR", 2, "CTR", "Java, mcrypt, PyCryptodome, CryptoJS, OpenSSL's GOST engine"),
          mode("GCM", 2, "GCM, with the tag behind the data", "Java, Go, Node"),
          mode("GOFB", 2, "GOST 28147-89's counter", "Bouncy Castle"),
          mode("CFB8", 3, "CFB with 8 bits", "mcrypt's cfb, PyCryptodome's default"),
          mode("OFB", 3, "OFB", "OpenSSL, Java, mcrypt's nofb"),
          mode("CTR-ACPKM", 3, "CTR-ACPKM", "OpenSSL's GOST engine"),
          mode("OFB8", 5, "OFB with 8 bits", "mcrypt's ofb"),
          new Habit<>(
              new Mode("CTR", true),
              5,
              "CTR that starts again after 256 blocks",
              "Bouncy Castle before 1.84, gostcrypto 1.2.5"),
          mode("CTR-ACPKM-262144", 6, "CTR-ACPKM with sections of 256 KiB", "CMS with Kuznyechik"),
          mode("PCBC", 6, "PCBC", "Java"),
          mode("CTS", 6, "CBC with ciphertext stealing", "Java, Kerberos"));

  /** The rarities are for the modes that need a padding. */
  public static final List<Habit<Filling>> PADDINGS =
      List.of(
          padding(Padding.PKCS5, 0, "PKCS #5 padding", "Most programs; CryptoJS in every mode"),
          padding(
              Padding.MCRYPT, 2, "Zeros as padding", "mcrypt, CryptoJS, .NET, Oracle's callers"),
          padding(Padding.NONE, 3, "No padding", "Stream modes, records of a fixed width"),
          padding(Padding.SPACE, 4, "Spaces as padding", "Perl, Python programs"),
          padding(Padding.X923, 5, "ANSI X9.23 padding", ".NET, CryptoJS"),
          padding(Padding.ISO10126, 5, "ISO 10126 padding", ".NET, CryptoJS, XML Encryption"),
          padding(Padding.ISO7816, 5, "ISO 7816-4 padding", "Perl's oneandzeroes, CryptoJS"),
          new Habit<>(
              new Filling(Padding.PKCS5, 16),
              6,
              "PKCS #5 padding to 16 bytes, whatever the block",
              "Programs that were written for AES"),
          padding(Padding.TBC, 8, "Trailing bit complement", "Bouncy Castle"));

  static final List<Family> FAMILIES = CIPHERS.stream().map(Habits::family).toList();

  private Habits() {}

  /** The habits by kind. */
  public static Map<String, List<? extends Habit<?>>> table() {
    Map<String, List<? extends Habit<?>>> table = new LinkedHashMap<>();
    table.put("Notation", Notations.habits());
    table.put("Layout", Layouts.TABLES);
    Containers.ALL.forEach(
        container -> table.put(container.options().get(0).name(), container.habits()));
    table.put("Cipher", CIPHERS);
    table.put("Mode", MODES);
    table.put("Padding", PADDINGS);
    return table;
  }

  /** The pairing of a container whose name or header settles the cipher. */
  static Pairing cbc(Transformation transformation) {
    return new Pairing(new CipherMode(transformation, false), 0, MODES.get(0));
  }

  private static Family family(Habit<Cipher> habit) {
    Algorithm algorithm = CipherMode.find(habit.value().name()).orElseThrow();
    List<Pairing> pairings = new ArrayList<>();
    for (Habit<Mode> mode : MODES) {
      try {
        Transformation bare =
            Transformation.of(
                algorithm, CipherMode.modesOf(algorithm).find(algorithm, mode.value().name()));
        boolean isSeen =
            bare.mode().isAuthenticated()
                ? algorithm.equals(JdkAes.ALGORITHM)
                : !mode.value().shortCounter() || bare.ivBytes() < algorithm.blockBytes();
        if (isSeen) {
          pairings.add(
              new Pairing(
                  new CipherMode(bare, mode.value().shortCounter()), habit.rarityBits(), mode));
        }
      } catch (NoSuchAlgorithmException e) {
        // This cipher has no such mode.
      }
    }
    return new Family(algorithm, habit.value().keyBytes(), pairings);
  }

  private static Habit<Cipher> cipher(
      String name, int rarityBits, String programs, Integer... keyBytes) {
    String lengths = Stream.of(keyBytes).sorted().map(String::valueOf).collect(joining(", "));
    return new Habit<>(
        new Cipher(name, List.of(keyBytes)),
        rarityBits,
        name + " (" + lengths + " bytes)",
        programs);
  }

  private static Habit<Mode> mode(
      String name, int rarityBits, String description, String programs) {
    return new Habit<>(new Mode(name, false), rarityBits, description, programs);
  }

  private static Habit<Filling> padding(
      Padding padding, int rarityBits, String description, String programs) {
    return new Habit<>(new Filling(padding, 0), rarityBits, description, programs);
  }
}
