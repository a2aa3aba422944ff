package org.blockzoo.mode;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import javax.crypto.BadPaddingException;
import javax.crypto.NoSuchPaddingException;
import org.jspecify.annotations.Nullable;

/** The ways to end a message that is not whole blocks. Each constant writes and reads its own. */
public enum Padding {
  NONE("NoPadding"),

  /** Each byte holds the count. */
  PKCS5("PKCS5Padding", "PKCS7Padding") {
    @Override
    public void write(byte[] padding, byte lastByte, @Nullable SecureRandom random) {
      Arrays.fill(padding, (byte) padding.length);
    }

    @Override
    int lengthOrFault(PaddedBlock block) {
      return block.count() | block.fillingDiffersFromCount();
    }
  },

  /** Random bytes, then the count. */
  ISO10126("ISO10126Padding", "ISO10126-2Padding") {
    @Override
    public void write(byte[] padding, byte lastByte, @Nullable SecureRandom random) {
      (random != null ? random : new SecureRandom()).nextBytes(padding);
      X923.write(padding, lastByte, random);
    }

    @Override
    int lengthOrFault(PaddedBlock block) {
      return block.count();
    }
  },

  /** Zeros, then the count. Other writers use random bytes, so any filling is read. */
  X923("X923Padding", "X9.23Padding") {
    @Override
    public void write(byte[] padding, byte lastByte, @Nullable SecureRandom random) {
      padding[padding.length - 1] = (byte) padding.length;
    }

    @Override
    int lengthOrFault(PaddedBlock block) {
      return block.count();
    }
  },

  /** The byte 0x80, then zeros. This is also procedure 2 of GOST R 34.13-2015. */
  ISO7816("ISO7816-4Padding", "ISO9797-1Padding") {
    @Override
    public void write(byte[] padding, byte lastByte, @Nullable SecureRandom random) {
      padding[0] = (byte) 0x80;
    }

    @Override
    int lengthOrFault(PaddedBlock block) {
      int zeros = block.trailing(0);
      return (zeros + 1) | ~PaddedBlock.isZero(block.fromEnd(zeros) ^ 0x80);
    }
  },

  /** Trailing bit complement: every bit is the opposite of the message's last. */
  TBC("TBCPadding") {
    @Override
    public void write(byte[] padding, byte lastByte, @Nullable SecureRandom random) {
      Arrays.fill(padding, (byte) ((lastByte & 1) - 1));
    }

    @Override
    int lengthOrFault(PaddedBlock block) {
      int length = block.trailing(0) + block.trailing(0xff);
      return length | PaddedBlock.isZero(length);
    }
  },

  /** At least one zero, as Bouncy Castle writes it. */
  ZERO_BYTE("ZeroBytePadding") {
    @Override
    int lengthOrFault(PaddedBlock block) {
      return block.trailing(0);
    }
  },

  /** Zeros, and none after a whole block, as PHP's mcrypt wrote it. */
  MCRYPT("McryptPadding") {
    @Override
    public int lengthFor(long messageBytes, int blockBytes) {
      return Math.floorMod(-messageBytes, blockBytes);
    }

    @Override
    int lengthOrFault(PaddedBlock block) {
      return block.trailing(0);
    }
  },

  /** Spaces, and none after a whole block, as Perl's Crypt::CBC 2 and many programs write it. */
  SPACE("SpacePadding") {
    @Override
    public int lengthFor(long messageBytes, int blockBytes) {
      return MCRYPT.lengthFor(messageBytes, blockBytes);
    }

    @Override
    public void write(byte[] padding, byte lastByte, @Nullable SecureRandom random) {
      Arrays.fill(padding, (byte) ' ');
    }

    @Override
    int lengthOrFault(PaddedBlock block) {
      return block.trailing(' ');
    }
  },

  /** Ciphertext stealing, which Bouncy Castle names as a padding. The mode does the work. */
  STEALING("CTSPadding", "withCTS", "CS3Padding");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> names;

  Padding(String... names) {
    this.names = List.of(names);
  }

  /** Looks up a name or an alias, in any letter case. */
  public static Padding parse(String name) throws NoSuchPaddingException {
    for (Padding padding : values()) {
      for (String known : padding.names) {
        if (known.equalsIgnoreCase(name)) {
          return padding;
        }
      }
    }
    throw new NoSuchPaddingException(
        "Unknown padding '" + name + "'; the paddings are " + Arrays.toString(values()));
  }

  /** The name in a JCA transformation, then its aliases. */
  public List<String> names() {
    return names;
  }

  @Override
  public String toString() {
    return names.get(0);
  }

  /** How many bytes to add to a message. Not for {@link #NONE} and {@link #STEALING}. */
  public int lengthFor(long messageBytes, int blockBytes) {
    return blockBytes - (int) (messageBytes % blockBytes);
  }

  /**
   * Turns an array of zeros into the padding.
   *
   * @param lastByte the message's last byte, or 0 if it is empty
   */
  public void write(byte[] padding, byte lastByte, @Nullable SecureRandom random) {}

  /** Looks at the block before {@code end}, and is negative if that lacks this padding. */
  public int lengthAt(byte[] plain, int end, int blockBytes) {
    return lengthOrFault(new PaddedBlock(plain, end, blockBytes));
  }

  /** The length of the padding, or a negative number if there is none of this kind. */
  int lengthOrFault(PaddedBlock block) {
    return 0;
  }

  /**
   * Returns the length of the padding. The only branch is the verdict, and all faults look alike.
   */
  int measure(PaddedBlock block) throws BadPaddingException {
    int length = lengthOrFault(block);
    if (length < 0) {
      throw new BadPaddingException(
          ("The data does not end in %s: the key or password, the IV or the padding is wrong, or"
                  + " the data is damaged")
              .formatted(this));
    }
    return length;
  }
}
