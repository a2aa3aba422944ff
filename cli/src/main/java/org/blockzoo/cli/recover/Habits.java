package org.blockzoo.cli.recover;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;
import static org.blockzoo.hash.Digest.MD5;
import static org.blockzoo.hash.Digest.SHA1;
import static org.blockzoo.hash.Digest.SHA256;
import static org.blockzoo.hash.Digest.SHA512;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.cli.encoding.Encoding;
import org.blockzoo.cli.foreign.Iv;
import org.blockzoo.cli.foreign.JasyptAlgorithm;
import org.blockzoo.cli.foreign.OpenSslDigests;
import org.blockzoo.cli.secret.KeyFormat;
import org.blockzoo.core.Algorithm;
import org.blockzoo.hash.Digest;
import org.blockzoo.mode.Padding;
import org.blockzoo.password.JdkAes;

/**
 * Every habit that {@code recover} tries, with the commoner first. The manual's table is printed
 * from here.
 */
public final class Habits {
  /** The key lengths are those to which programs fill or cut a key, or which they derive. */
  record Cipher(Algorithm algorithm, List<Integer> keyBytes) {}

  /** A mode recovers if a wrong IV or a gap in the ciphertext spoils only one block. */
  record Mode(String name, boolean recovers, boolean needsPadding, boolean shortCounter) {}

  /**
   * An IV to try when none is given.
   *
   * @param rarityBits how much more evidence than the others it needs, to win against them
   */
  record IvGuess(IntFunction<Iv> ofLength, int rarityBits) {}

  /** OpenSSL's key derivation. No iterations means its one-pass function, and no salt -nosalt. */
  record Derivation(List<Digest> digests, int iterations, int saltBytes) {}

  private static final List<Digest> ANY_DIGEST = List.of(Digest.values());
  private static final int RARE = 8;

  static final List<Habit<Encoding>> ENCODINGS =
      List.of(
          new Habit<>(Encoding.HEX, "Hex, also after 0x or \\x", "Node, CryptoJS, databases"),
          new Habit<>(
              Encoding.BASE64,
              "Base64, also URL-safe, unpadded or percent-encoded",
              "PHP, Java, openssl enc -a"));

  static final Habit<String> LINES = new Habit<>("--lines", "One value a line", "Database exports");

  static final List<Habit<KeyFormat>> KEY_FORMATS =
      List.of(
          new Habit<>(KeyFormat.HEX, "A key in hex", "openssl enc -K"),
          new Habit<>(
              KeyFormat.TEXT, "The characters themselves as the key", "PHP, Perl, Java, pgcrypto"),
          new Habit<>(KeyFormat.BASE64, "A key in Base64", "ColdFusion, .NET, PHP"),
          new Habit<>(
              KeyFormat.BINARY,
              "Every byte of a file as the key",
              "Any program that reads a key file"));

  static final Habit<String> KEY_LENGTH =
      new Habit<>(
          "--key-length",
          "A key filled with zeros or cut",
          "mcrypt, PHP, pgcrypto, openssl enc -K, web tools");

  static final List<Habit<Cipher>> CIPHERS =
      List.of(
          cipher(
              "Blowfish",
              "Perl derives 56 bytes, OpenSSL 16, and early OpenSSL 3.0 8 in CFB and OFB",
              56,
              16,
              8,
              24,
              32),
          cipher("DES", "OpenSSL, Java, .NET, Oracle, PHP, CryptoJS", 8),
          cipher("DESede", "OpenSSL, Java, .NET, Oracle, PHP, CryptoJS", 24, 16),
          cipher("CAST5", "OpenSSL, mcrypt, PyCryptodome", 16, 8),
          cipher("IDEA", "OpenSSL, Perl", 16),
          cipher("Blowfish-LE", "mcrypt's blowfish-compat, C programs on x86", 56, 16),
          cipher("RC6", "Bouncy Castle, Perl", 32, 24, 16),
          cipher("SAFER+Mcrypt", "mcrypt's saferplus", 32, 24, 16),
          cipher("SAFER+", "LibTomCrypt, Perl's CryptX", 32, 24, 16),
          cipher("Kuznyechik", "OpenSSL's GOST engine, Bouncy Castle, gostcrypto", 32),
          cipher("Magma", "OpenSSL's GOST engine, gostcrypto", 32),
          cipher("GOST28147-Z", "OpenSSL's gost89, gost89-cbc and gost89-cnt-12", 32),
          cipher("GOST28147-CryptoPro-A", "OpenSSL's gost89-cnt", 32),
          cipher("GOST28147", "Bouncy Castle", 32),
          new Habit<>(
              new Cipher(JdkAes.ALGORITHM, List.of(32, 24, 16)),
              "AES, which is recognised but not decrypted",
              "Most programs today"));

  static final List<Habit<Mode>> MODES =
      List.of(
          new Habit<>(new Mode("CBC", true, true, false), "CBC", "Most programs"),
          new Habit<>(new Mode("ECB", true, true, false), "ECB", "Java's and mcrypt's default"),
          stream("GCFB", "CFB with key meshing", "OpenSSL's gost89, Bouncy Castle"),
          new Habit<>(new Mode("CFB", true, false, false), "CFB", "OpenSSL, Java, mcrypt's ncfb"),
          new Habit<>(
              new Mode("CFB8", true, false, false),
              "CFB with 8 bits",
              "mcrypt's cfb, PyCryptodome's default"),
          stream("OFB", "OFB", "OpenSSL, Java, mcrypt's nofb"),
          stream("OFB8", "OFB with 8 bits", "mcrypt's ofb"),
          stream("CTR", "CTR", "Java, mcrypt, PyCryptodome, CryptoJS, OpenSSL's GOST engine"),
          new Habit<>(
              new Mode("CTR", false, false, true),
              "CTR that starts again after 256 blocks",
              "Bouncy Castle before 1.84, gostcrypto 1.2.5"),
          stream("CTR-ACPKM", "CTR-ACPKM", "OpenSSL's GOST engine"),
          stream("CNT", "GOST 28147-89's counter with key meshing", "OpenSSL's gost89-cnt"),
          stream("GOFB", "GOST 28147-89's counter", "Bouncy Castle"),
          new Habit<>(new Mode("PCBC", false, true, false), "PCBC", "Java"));

  static final Habit<IvGuess> IV_PREFIX =
      new Habit<>(
          new IvGuess(length -> Iv.Place.PREFIX, 0),
          "The IV in front of the data",
          "PHP's and PyCryptodome's examples");

  static final List<Habit<IvGuess>> IVS =
      List.of(
          new Habit<>(
              new IvGuess(length -> new Iv.Given(new byte[length]), 0),
              "An IV of zeros",
              "PHP and pgcrypto when given none"),
          IV_PREFIX,
          new Habit<>(
              new IvGuess(length -> Iv.Place.KEY, 0),
              "The key as the IV",
              "Examples for .NET and Java"),
          fixedIv("0123456789abcdef", 0, "Oracle's DBMS_OBFUSCATION_TOOLKIT"),
          fixedIv("1234567890abcdef", RARE, "Examples for .NET"),
          fixedIv("0102030405060708", RARE, "Examples for Java"),
          fixedIv(
              HexFormat.of().formatHex("12345678".getBytes(US_ASCII)),
              RARE,
              "Examples for PHP and Java, as the text 12345678"));

  static final Habit<Integer> IV_FITTED =
      new Habit<>(
          0, "An IV filled with zeros or cut", "PHP, and OpenSSL, which halves it for GOST's CTR");

  static final Habit<Integer> IV_AS_TEXT =
      new Habit<>(2 * RARE, "The IV's hex digits taken as characters", "PHP, Perl");

  static final List<Habit<Padding>> PADDINGS =
      List.of(
          new Habit<>(Padding.PKCS5, "PKCS #5 padding", "Most programs; CryptoJS in every mode"),
          new Habit<>(
              Padding.MCRYPT, "Zeros as padding", "mcrypt, CryptoJS, .NET, Oracle's callers"),
          new Habit<>(Padding.SPACE, "Spaces as padding", "Perl, Python programs"),
          new Habit<>(Padding.X923, "ANSI X9.23 padding", ".NET, CryptoJS"),
          new Habit<>(Padding.ISO10126, "ISO 10126 padding", ".NET, CryptoJS, XML Encryption"),
          new Habit<>(Padding.ISO7816, "ISO 7816-4 padding", "Perl's oneandzeroes, CryptoJS"));

  static final List<Habit<Derivation>> DERIVATIONS =
      List.of(
          derivation(ANY_DIGEST, 0, 8, "openssl enc; with MD5, CryptoJS and Perl's Crypt::CBC"),
          derivation(ANY_DIGEST, 0, 0, "openssl enc -nosalt; with MD5, Node's createCipher"),
          derivation(ANY_DIGEST, 10_000, 8, "openssl enc -pbkdf2, Perl's Crypt::CBC"),
          derivation(List.of(SHA256, SHA512, SHA1, MD5), 10_000, 0, "openssl enc -pbkdf2 -nosalt"),
          derivation(List.of(SHA256), 10_000, 16, "openssl enc -saltlen 16"),
          derivation(List.of(SHA256, SHA512, SHA1), 1000, 8, "openssl enc -iter 1000"),
          derivation(List.of(SHA256, SHA512), 100_000, 8, "openssl enc -iter 100000"));

  static final Habit<String> EXACT_PASSWORD =
      new Habit<>(
          "--exact-password",
          "A password file with its CR or byte-order mark",
          "openssl enc -pass file:");

  static final List<Habit<JasyptAlgorithm>> JASYPT =
      Stream.of(JasyptAlgorithm.values())
          .map(algorithm -> new Habit<>(algorithm, "A salt, then " + algorithm, "Jasypt"))
          .toList();

  static final Habit<String> JASYPT_IV =
      new Habit<>("--iv", "An unused IV after the salt", "Jasypt with an IV generator");

  static final Habit<String> PERL =
      new Habit<>(
          "--perl-randomiv", "RandomIV, then the IV, under a key from MD5", "Perl's Crypt::CBC");

  private Habits() {}

  /** The habits by kind. */
  public static Map<String, List<? extends Habit<?>>> table() {
    Map<String, List<? extends Habit<?>>> table = new LinkedHashMap<>();
    table.put("Ciphertext", join(ENCODINGS, List.of(LINES)));
    table.put("Key", join(KEY_FORMATS, List.of(KEY_LENGTH)));
    table.put(
        "Password", join(join(DERIVATIONS, JASYPT), List.of(JASYPT_IV, PERL, EXACT_PASSWORD)));
    table.put("Cipher", CIPHERS);
    table.put("Mode", MODES);
    table.put("IV", join(IVS, List.of(IV_FITTED, IV_AS_TEXT)));
    table.put("Padding", PADDINGS);
    return table;
  }

  /**
   * PBKDF2 with a count that the user knows. It may be high, so only the usual digests are tried.
   */
  static List<Habit<Derivation>> derivationsWith(int iterations) {
    return Stream.of(8, 0)
        .map(
            salt ->
                derivation(
                    List.of(SHA256, SHA512, SHA1, MD5), iterations, salt, "openssl enc -iter"))
        .toList();
  }

  private static List<Habit<?>> join(
      List<? extends Habit<?>> first, List<? extends Habit<?>> second) {
    return Stream.<Habit<?>>concat(first.stream(), second.stream()).toList();
  }

  private static Habit<Cipher> cipher(String name, String programs, Integer... keyBytes) {
    String lengths = Stream.of(keyBytes).sorted().map(String::valueOf).collect(joining(", "));
    return new Habit<>(
        new Cipher(Catalog.get(name), List.of(keyBytes)),
        name + " (" + lengths + " bytes)",
        programs);
  }

  private static Habit<Mode> stream(String name, String description, String programs) {
    return new Habit<>(new Mode(name, false, false, false), description, programs);
  }

  private static Habit<IvGuess> fixedIv(String hex, int rarityBits, String programs) {
    Iv iv = new Iv.Given(HexFormat.of().parseHex(hex));
    return new Habit<>(new IvGuess(length -> iv, rarityBits), "The IV " + hex, programs);
  }

  private static Habit<Derivation> derivation(
      List<Digest> digests, int iterations, int saltBytes, String programs) {
    String function = iterations == 0 ? "EVP_BytesToKey" : "PBKDF2, " + iterations + " rounds";
    String salt = saltBytes == 0 ? "no salt" : saltBytes + " bytes of salt";
    String names =
        digests.equals(ANY_DIGEST)
            ? "any digest of --md"
            : digests.stream().map(OpenSslDigests::nameOf).collect(joining(" or "));
    return new Habit<>(
        new Derivation(digests, iterations, saltBytes),
        function + ", " + salt + ", " + names,
        programs);
  }
}
