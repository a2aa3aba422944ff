package org.blockzoo.cli.recipe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import org.blockzoo.cli.error.Failure;

/** Reads and makes what comes before ciphertext: perhaps a magic word, then a salt or an IV. */
public final class Headers {
  public static final SecureRandom RANDOM = new SecureRandom();

  private Headers() {}

  public static byte[] create(String magic, int randomBytes) {
    byte[] random = new byte[randomBytes];
    RANDOM.nextBytes(random);
    return join(magic.getBytes(ISO_8859_1), random);
  }

  public static boolean begins(byte[] message, String magic) {
    return new String(message, 0, Math.min(message.length, magic.length()), ISO_8859_1)
        .equals(magic);
  }

  /** A part of the header, which holds the named thing. */
  public static byte[] field(byte[] message, int offset, int bytes, String holds) throws Failure {
    if (message.length < offset + bytes) {
      throw Failure.damaged("the data is cut short: it ends inside its " + holds);
    }
    return Arrays.copyOfRange(message, offset, offset + bytes);
  }

  public static byte[] join(byte[] first, byte[] second) {
    return ByteBuffer.allocate(first.length + second.length).put(first).put(second).array();
  }
}
