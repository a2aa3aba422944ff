package org.blockzoo.cli.recipe;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.kdf.Kdf;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.secret.PasswordFormat;
import org.blockzoo.hash.Digest;

/** How a password and a salt become key bytes. */
public record Derivation(Kdf kdf, Digest digest, int iterations, PasswordFormat password) {
  public static final Option DIGEST =
      Option.of(
              Option.Topic.PASSWORD,
              "--md",
              "DIGEST",
              "Default: sha256; OpenSSL before 1.1 used md5.")
          .taking(Stream.of(Digest.values()).map(Derivation::nameOf));

  /** The name that {@code openssl enc -md} has for a digest. */
  public static String nameOf(Digest digest) {
    return digest
        .name()
        .toLowerCase(Locale.ROOT)
        .replace('_', '-')
        .replace("streebog", "md_gost12_");
  }

  /** Also reads the other spellings of OpenSSL and the JCA, such as SHA2-256 and Streebog-512. */
  public static Digest parseDigest(Arguments given, Digest usual) throws Failure {
    String wanted =
        given
            .value(DIGEST)
            .orElse(usual.name())
            .toUpperCase(Locale.ROOT)
            .replaceFirst("^(MD_GOST12_|ID-TC26-GOST3411-12-|STREEBOG-)", "STREEBOG")
            .replaceFirst("^SHA2?-", "SHA")
            .replaceAll("[-/]", "_");
    return Stream.of(Digest.values())
        .filter(digest -> digest.name().equals(wanted))
        .findFirst()
        .orElseThrow(() -> Failure.usage("--md takes one of " + String.join(", ", DIGEST.words())));
  }

  /** Gives at least so many bytes. Zeros follow those of a function that has an end. */
  public byte[] derive(Secret secret, byte[] salt, int minBytes) {
    int bytes = minBytes + Math.floorMod(-minBytes, digest.digestBytes());
    return secret.derived(
        this,
        salt,
        minBytes,
        iterations,
        () -> {
          byte[] own = kdf.derive(digest, secret.as(password), salt, iterations, bytes);
          return Arrays.copyOf(own, Math.max(bytes, own.length));
        });
  }
}
