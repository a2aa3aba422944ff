package org.blockzoo.cli.evidence;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Verdict.Doubt;
import org.blockzoo.mode.Padding;

/**
 * Judges some rows of a table together. They are text, and all end in one way. A row that does not
 * fit is taken for a damaged one, and earns nothing.
 */
public record RowsJudge(
    List<byte[]> rows, Blocks blocks, boolean oneKeystream, Expectation expectation) {
  /** A verdict for each of these endings that enough of the rows could have. */
  public List<Verdict> judge(List<Ending> endings) {
    return endings.stream().flatMap(ending -> judge(ending).stream()).toList();
  }

  private Optional<Verdict> judge(Ending ending) {
    IdentityHashMap<byte[], Double> paddingBits = new IdentityHashMap<>();
    List<byte[]> values = new ArrayList<>();
    for (byte[] row : rows) {
      Decryption message = Decryption.of(row);
      boolean isNone = ending.padding() == Padding.NONE;
      if (!isNone && (row.length % ending.unitBytes() != 0 || ending.paddingBytes(message) < 0)) {
        continue;
      }
      try {
        int removed = ending.removedBytes(message);
        if (ending.bits(message, removed) >= 0) {
          values.add(message.endLess(removed));
          paddingBits.put(values.get(values.size() - 1), ending.bits(message, removed));
        }
      } catch (Failure e) {
        throw new IllegalStateException("The padding has been checked", e);
      }
    }
    TextRows text = TextRows.of(values);
    boolean startsAreGarbled = text.haveStrangeStarts(blocks.bytes());
    if (4 * text.clean().size() < rows.size() && blocks.ivSpoilsOnlyTheStart()) {
      // That the secret is right may still show, behind each first block.
      values.replaceAll(
          value -> Arrays.copyOfRange(value, Math.min(value.length, blocks.bytes()), value.length));
      values.removeIf(value -> value.length == 0);
      text = TextRows.of(values);
      startsAreGarbled = true;
    }
    if (4 * text.clean().size() < rows.size()) {
      return Optional.empty();
    }
    double padded = 0;
    double unrepeated = 0;
    double paddedRows = 0;
    Set<ByteBuffer> lastBlocks = new HashSet<>();
    for (byte[] value : text.clean()) {
      double bits = paddingBits.getOrDefault(value, 0.0);
      int inLastBlock = value.length % blocks.bytes();
      padded += bits;
      paddedRows += bits > 0 ? 1 : 0;
      if (lastBlocks.add(ByteBuffer.wrap(value, value.length - inLastBlock, inLastBlock))) {
        unrepeated = oneKeystream ? Math.max(unrepeated, bits) : unrepeated + bits;
      }
    }
    int unfitBits = Math.min(rows.size(), 4 * (rows.size() - values.size()));
    return Optional.of(
        verdict(
            ending,
            text,
            padded - unfitBits,
            unrepeated - unfitBits,
            paddedRows / Math.max(2, rows.size()),
            startsAreGarbled));
  }

  private Verdict verdict(
      Ending ending,
      TextRows text,
      double paddingBits,
      double unrepeatedBits,
      double paddedShare,
      boolean startsAreGarbled) {
    TextForm form = text.form();
    List<byte[]> values = text.clean();
    Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
    List<Expectation.Match> matches =
        values.stream().flatMap(value -> expectation.find(value).stream()).toList();
    boolean areWhole = rows.stream().allMatch(row -> row.length % blocks.bytes() == 0);
    boolean isPadded = paddedShare > 0;
    add(doubts, Doubt.GARBLED, startsAreGarbled);
    add(doubts, Doubt.LACKS_EXPECTED, matches.isEmpty() && !expectation.text().isEmpty());
    add(doubts, Doubt.SPACES_AT_END, ending.padding() == Padding.SPACE && isPadded);
    add(
        doubts,
        Doubt.ODD_END,
        areWhole
            && !isPadded
            && 4 * values.stream().filter(value -> form.endsOddly(value, blocks.areWhole())).count()
                > values.size());
    add(
        doubts,
        Doubt.ZEROS_AT_END,
        (ending.isLossy() || !isPadded)
            && values.stream().anyMatch(value -> form.decode(value).indexOf(0) >= 0));
    double otherBits = matches.stream().mapToDouble(match -> match.bits(true)).max().orElse(0);
    byte[] openings =
        TextRows.join(
            values.stream()
                .limit(
                    oneKeystream || blocks.ivReach() == Blocks.IvReach.FIRST_BLOCK
                        ? 1
                        : values.size())
                .map(value -> Arrays.copyOf(value, Math.min(value.length, blocks.bytes())))
                .toList());
    Verdict.Opening opening =
        new Verdict.Opening(
            form.fit(openings).bits(),
            matches.stream()
                .anyMatch(match -> match.position() == 0 && match.bytes() >= blocks.bytes()),
            !matches.isEmpty()
                && matches.stream().allMatch(match -> match.position() == 0 && !match.recurs()));
    byte[] joined = TextRows.join(values);
    return new Verdict(
        ending,
        text.bits() + paddingBits + otherBits,
        text.proofBits(oneKeystream) + unrepeatedBits + otherBits,
        form.content(),
        opening,
        doubts,
        paddedShare,
        startsAreGarbled ? 0 : -1,
        Verdict.Plaintext.of(joined, values.stream().mapToLong(value -> value.length).sum(), form));
  }

  private static void add(Set<Doubt> doubts, Doubt doubt, boolean applies) {
    if (applies) {
      doubts.add(doubt);
    }
  }
}
