package org.blockzoo.cli.recipe;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Optional;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Blocks;
import org.blockzoo.core.Algorithm;
import org.blockzoo.mode.ModeSet;
import org.blockzoo.mode.Padding;
import org.blockzoo.mode.Transformation;
import org.blockzoo.password.JdkAes;
import org.jspecify.annotations.Nullable;

/** A cipher in a mode, without the padding, which the tool adds and removes by itself. */
public final class CipherMode {
  /** It is only named. */
  public static final String RIJNDAEL_256 =
      "Rijndael with a block of 32 bytes (mcrypt's rijndael-256), which is not AES-256; phpseclib and Bouncy Castle's RijndaelEngine read it";

  private final Transformation bare;
  private final boolean shortCounter;
  private final Blocks blocks;

  /** A short counter has one byte, so that CTR starts again after 256 blocks. */
  public CipherMode(Transformation transformation, boolean shortCounter) {
    boolean steals = transformation.padding() == Padding.STEALING;
    bare =
        steals
            ? transformation
            : Transformation.of(transformation.algorithm(), transformation.mode());
    this.shortCounter = shortCounter;
    String mode = transformation.mode().name();
    Blocks.IvReach reach =
        switch (mode) {
          case "CBC", "CTS" -> Blocks.IvReach.FIRST_BITS;
          case "CFB", "GCFB" -> Blocks.IvReach.FIRST_BLOCK;
          default ->
              mode.startsWith("CFB")
                  ? Blocks.IvReach.FIRST_BITS
                  : transformation.mode().takesIv()
                      ? Blocks.IvReach.EVERYTHING
                      : Blocks.IvReach.NONE;
        };
    blocks =
        new Blocks(
            algorithm().blockBytes(),
            !steals && List.of("ECB", "CBC", "PCBC").contains(mode),
            reach);
  }

  /** Reads a JCA name such as {@code Blowfish/CBC/PKCS5Padding}. */
  public static Transformation parse(String name) throws Failure {
    String[] parts = name.split("/", 2);
    refuseIf(parts[0].matches("(?i).*rijndael.?256.*"), "Blockzoo has no " + RIJNDAEL_256);
    Algorithm algorithm =
        find(parts[0].strip())
            .orElseThrow(() -> Failure.usage("'blockzoo list' has no cipher '" + parts[0] + "'"));
    refuseIf(
        parts.length < 2,
        "a transformation is CIPHER/MODE/PADDING, such as Blowfish/CBC/PKCS5Padding");
    try {
      return modesOf(algorithm).parse(algorithm, parts[1]);
    } catch (GeneralSecurityException e) {
      throw Failure.usage(String.valueOf(e.getMessage()));
    }
  }

  /** The same for a name in our own code. */
  public static Transformation named(String name) {
    try {
      return parse(name);
    } catch (Failure e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** A cipher of the catalogue, or the JDK's AES. */
  public static Optional<Algorithm> find(String name) {
    return name.matches("(?i)AES|Rijndael(-128)?")
        ? Optional.of(JdkAes.ALGORITHM)
        : Catalog.find(name);
  }

  /** RC6 has AES's block, and only the common modes. */
  public static ModeSet modesOf(Algorithm algorithm) {
    return Catalog.modesOf(algorithm.equals(JdkAes.ALGORITHM) ? Catalog.get("RC6") : algorithm);
  }

  public Algorithm algorithm() {
    return bare.algorithm();
  }

  public Blocks blocks() {
    return blocks;
  }

  public Transformation bare() {
    return bare;
  }

  public int ivBytes() {
    return bare.ivBytes();
  }

  public boolean isAuthenticated() {
    return bare.mode().isAuthenticated();
  }

  public boolean hasShortCounter() {
    return shortCounter;
  }

  /** Whether the end of a message can be decrypted without its middle. */
  public boolean survivesGaps() {
    return blocks.ivReach() != Blocks.IvReach.EVERYTHING && !bare.mode().name().equals("GCFB");
  }

  /** Whether the mode can have this padding. */
  public boolean allows(Padding padding) {
    return bare.mode().paddings().contains(padding);
  }

  Transformation with(Padding padding) {
    try {
      return bare.withPadding(padding.toString());
    } catch (GeneralSecurityException e) {
      throw new IllegalArgumentException(e);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CipherMode cipher && toString().equals(cipher.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    return bare + (shortCounter ? " with a short counter" : "");
  }
}
