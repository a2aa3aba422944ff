package org.blockzoo.cli.recover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.blockzoo.cli.container.Clues;
import org.blockzoo.cli.container.Guess;
import org.blockzoo.cli.container.Lead;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Blocks;
import org.blockzoo.cli.evidence.Glance;
import org.blockzoo.cli.evidence.Randomness;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.recipe.MessageCipher;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.mode.Padding;

/**
 * Glances at a few blocks of one message under each guess of one lead, and keeps the promising
 * guesses.
 */
final class Sieve {
  /** The longest header, and some blocks behind it. */
  private static final int START_BYTES = 112;

  /** An IV, the last block, and the one that the gap spoils. */
  private static final int END_BYTES = 48;

  private static final int STREAM_BYTES = 48;

  /** A tag covers the whole message, so only the common guesses are tried on a longer one. */
  private static final int MAX_TAGGED_BYTES = 1 << 12;

  private static final int MAX_TAGGED_RARITY_BITS = 8;

  /** A rare guess that may need a derivation for each row of a table must look this good. */
  private static final int COSTLY_BITS = 24;

  private static final int COMMON_BITS = 3;

  record Finalist(Sample sample, Guess guess, double bits) {}

  final List<Finalist> finalists = new ArrayList<>();
  int attempts;
  double chances;

  private final Sample sample;
  private final Excerpt message;
  private final Lead lead;
  private final Clues clues;

  Sieve(Sample sample, Excerpt message, Lead lead, Clues clues) {
    this.sample = sample;
    this.message = message;
    this.lead = lead;
    this.clues = clues;
  }

  void run() {
    Secret secret = clues.secret().forAnotherThread();
    Excerpt ends = message.shortened(START_BYTES, END_BYTES);
    boolean repeats = Randomness.repeatsABlock(ends.start());
    lead.guesses()
        .forEach(
            guess -> {
              // Only ECB gives equal blocks, and PCBC turns them into zeros under any key.
              Blocks blocks = guess.settings().cipher().blocks();
              if (!repeats || !blocks.areWhole() || blocks.ivReach() != Blocks.IvReach.EVERYTHING) {
                glance(guess, new MessageCipher(guess.settings(), secret), ends);
              }
            });
  }

  private void glance(Guess guess, MessageCipher cipher, Excerpt ends) {
    boolean checksItself = guess.settings().checksItself();
    if (checksItself
        && (!message.isWhole()
            || (message.length() > MAX_TAGGED_BYTES
                && guess.rarityBits() > MAX_TAGGED_RARITY_BITS))) {
      return;
    }
    byte[] plain;
    try {
      plain = checksItself ? message.padded(cipher) : decrypt(ends, cipher);
    } catch (Failure misfit) {
      return; // The guess does not suit the data's length, its header or its tag.
    }
    attempts++;
    chances += Math.scalb(1.0, -guess.rarityBits());
    double bits = checksItself ? Double.MAX_VALUE : Glance.bits(plain, clues.expectation());
    boolean isCostly =
        sample.isTable()
            && lead.rarityBits() > COMMON_BITS
            && cipher.secret().iterations() > 1
            && !guess.settings().keying().isFixed();
    if (checksItself
        || (plain.length > 0
            && Glance.isPromising(bits, plain.length)
            && isChanged(plain)
            && (!isCostly || bits >= COSTLY_BITS))) {
      finalists.add(new Finalist(sample, guess, bits - guess.rarityBits()));
    }
  }

  /** A stream mode seldom has a padding that its end would show, and some are slow. */
  private static byte[] decrypt(Excerpt ends, MessageCipher cipher) throws Failure {
    CipherMode mode = cipher.settings().cipher();
    if (!mode.blocks().areWhole()
        && mode.allows(Padding.PKCS5)
        && !cipher.settings().keying().readsWholeMessage(cipher.secret())) {
      Keying.Opened opened = cipher.open(ends.start());
      if (opened.headerBytes() + STREAM_BYTES < ends.start().length) {
        return cipher.paddedStart(
            Arrays.copyOf(ends.start(), opened.headerBytes() + STREAM_BYTES), opened);
      }
    }
    return ends.padded(cipher);
  }

  /**
   * Under one key in 256, OFB8 with an IV of zeros leaves a file that was never encrypted as it is.
   */
  private boolean isChanged(byte[] plain) {
    int length = Math.min(plain.length, Long.BYTES);
    String start = new String(message.start(), 0, Math.min(message.start().length, 32), ISO_8859_1);
    return length < Integer.BYTES || !start.contains(new String(plain, 0, length, ISO_8859_1));
  }
}
