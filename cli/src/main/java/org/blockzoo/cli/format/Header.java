package org.blockzoo.cli.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.security.SecureRandom;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.core.Algorithm;

/** The settings at the start of an encrypted file, from the magic word to the salt. */
@SuppressWarnings("ArrayRecordComponent") // Headers are never compared, and the salt is public.
public record Header(Algorithm algorithm, int keyBytes, KeySource keySource, byte[] salt) {
  public static final int VERSION = 1;

  public static final String MAGIC = "blockzoo";

  private static final int SALT_BYTES = 32;
  private static final int SOURCE_KEY_FILE = 1;
  private static final int SOURCE_PASSWORD = 2;

  /** The header for a new file, with the cipher's default key size and a fresh salt. */
  public static Header create(Algorithm algorithm, KeySource keySource) {
    byte[] salt = new byte[SALT_BYTES];
    new SecureRandom().nextBytes(salt);
    return new Header(algorithm, algorithm.keySizes().defaultBytes(), keySource, salt);
  }

  /** Reads the fields that follow the magic word. Each header has exactly one encoding. */
  static Header read(DataInputStream in) throws IOException {
    int version = in.readUnsignedByte();
    if (version != VERSION) {
      throw needsNewerVersion("format version " + version);
    }
    Algorithm algorithm = readAlgorithm(in);
    int keyBytes = in.readUnsignedShort();
    if (!algorithm.keySizes().accepts(keyBytes)) {
      throw Failure.damaged(
          "the header is damaged: %s has no key of %s bytes".formatted(algorithm, keyBytes));
    }
    KeySource keySource = readKeySource(in);
    byte[] salt = new byte[SALT_BYTES];
    in.readFully(salt);
    return new Header(algorithm, keyBytes, keySource, salt);
  }

  byte[] encode() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeBytes(MAGIC);
    out.writeByte(VERSION);
    out.writeByte(algorithm.name().length());
    out.writeBytes(algorithm.name());
    out.writeShort(keyBytes);
    if (keySource instanceof KeySource.Password password) {
      out.writeByte(SOURCE_PASSWORD);
      out.writeInt(password.memoryKib());
      out.writeByte(password.passes());
    } else {
      out.writeByte(SOURCE_KEY_FILE);
    }
    out.write(salt);
    return bytes.toByteArray();
  }

  private static Algorithm readAlgorithm(DataInputStream in) throws IOException {
    byte[] bytes = new byte[in.readUnsignedByte()];
    in.readFully(bytes);
    String name = new String(bytes, ISO_8859_1);
    if (!name.matches("[!-~]+")) {
      throw Failure.damaged("the header is damaged: its cipher name is not text");
    }
    return Catalog.find(name)
        .filter(algorithm -> algorithm.name().equals(name))
        .orElseThrow(() -> needsNewerVersion("the cipher '" + name + "'"));
  }

  private static KeySource readKeySource(DataInputStream in) throws IOException {
    int source = in.readUnsignedByte();
    return switch (source) {
      case SOURCE_KEY_FILE -> new KeySource.KeyFile();
      case SOURCE_PASSWORD ->
          KeySource.Password.withCosts(Integer.toUnsignedLong(in.readInt()), in.readUnsignedByte());
      default -> throw needsNewerVersion("key source " + source);
    };
  }

  private static Failure needsNewerVersion(String feature) {
    return new Failure(
        ExitCode.UNSUPPORTED,
        "the header names " + feature + ": it is damaged, or needs a newer Blockzoo");
  }
}
