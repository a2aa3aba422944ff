package org.blockzoo.cli.format;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.util.OptionalLong;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Text;
import org.blockzoo.cli.text.Transfer;

/**
 * A file in the format of docs/format.md, read as far as the end of its header.
 *
 * <p>A secret is the 32 bytes of a key file, or a password as UTF-8 in Unicode form NFC.
 */
public final class EncryptedFile {
  private final boolean armored;
  private final Header header;
  private final byte[] commitment = new byte[FileKeys.HASH_BYTES];
  private final DataInputStream content;

  private EncryptedFile(InputStream binary, boolean armored) throws IOException {
    this.armored = armored;
    content = new DataInputStream(binary);
    try {
      content.skipNBytes(Header.MAGIC.length());
      header = Header.read(content);
      content.readFully(commitment);
    } catch (EOFException e) {
      throw Failure.damaged("the file is cut short: it ends inside its header");
    }
  }

  /** Derives the keys now, and encrypts when the result is run. */
  public static Transfer encrypt(
      InputStream plaintext, Header header, byte[] secret, Workers workers) throws IOException {
    FileKeys keys = new FileKeys(header, secret);
    return out -> {
      out.write(header.encode());
      out.write(keys.commitment());
      new ChunkPipeline(header, keys, Chunk.PLAINTEXT_BYTES, workers).encrypt(plaintext, out);
    };
  }

  /** Whether a file begins like a binary or an armored one of these. */
  public static boolean begins(Lookahead file) {
    return file.start().startsWith(Header.MAGIC) || Armor.begins(file);
  }

  /** Reads the header of a binary or armored file. */
  public static EncryptedFile open(InputStream in) throws IOException {
    Lookahead file = new Lookahead(in);
    boolean armored = !file.start().startsWith(Header.MAGIC) && Armor.begins(file);
    Lookahead binary = armored ? new Lookahead(Armor.unwrap(file)) : file;
    if (!binary.start().startsWith(Header.MAGIC)) {
      throw Failure.damaged(whyUnreadable(file));
    }
    return new EncryptedFile(binary, armored);
  }

  public Header header() {
    return header;
  }

  public boolean isArmored() {
    return armored;
  }

  /** Checks the secret now. The result writes each chunk only after checking its tag. */
  public Transfer decrypt(byte[] secret, Workers workers) throws IOException {
    FileKeys keys = new FileKeys(header, secret);
    if (!MessageDigest.isEqual(commitment, keys.commitment())) {
      String kind = header.keySource() instanceof KeySource.Password ? "password" : "key";
      throw new Failure(ExitCode.WRONG_SECRET, "wrong " + kind + ", or the header is damaged");
    }
    return out ->
        new ChunkPipeline(header, keys, Chunk.PLAINTEXT_BYTES, workers).decrypt(content, out);
  }

  /** The length of the plaintext if the file is whole. Reads to the end where it has to. */
  public long plaintextBytes(OptionalLong fileBytes) throws IOException {
    long chunksBytes =
        fileBytes.isPresent() && !armored
            ? fileBytes.getAsLong() - header.encode().length - commitment.length
            : content.transferTo(OutputStream.nullOutputStream());
    int fullChunkBytes = Chunk.PLAINTEXT_BYTES + Chunk.TAG_BYTES;
    if (chunksBytes % fullChunkBytes < Chunk.TAG_BYTES) {
      throw Chunk.lastIsMissing();
    }
    return chunksBytes - (chunksBytes / fullChunkBytes + 1) * Chunk.TAG_BYTES;
  }

  private static String whyUnreadable(Lookahead file) {
    if (file.start().isEmpty()) {
      return "the file is empty";
    }
    if (Armor.begins(file) || Text.shownStart(file).startsWith(Header.MAGIC)) {
      return "the start of the file is damaged";
    }
    return file.start().contains(Armor.BEGIN)
        ? "there is other text before the line " + Armor.BEGIN
        : "this is not a Blockzoo file, or its start is damaged;"
            + " for another program's data, try 'blockzoo recover'";
  }
}
