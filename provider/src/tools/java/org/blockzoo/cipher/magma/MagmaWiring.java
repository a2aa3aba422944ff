package org.blockzoo.cipher.magma;

import static org.blockzoo.circuit.Circuit.Gate.AND;
import static org.blockzoo.circuit.Circuit.Gate.OR;
import static org.blockzoo.circuit.Circuit.Gate.XOR;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.blockzoo.circuit.Circuit;
import org.blockzoo.circuit.CircuitSearch;
import org.blockzoo.circuit.CircuitWriter;
import org.blockzoo.circuit.Syntax;

/**
 * Writes the circuits of Magma. Each box first adds its four bits of the key, and leaves the carry
 * for the next. The rotation by 11 only decides where the outputs go.
 */
final class MagmaWiring implements CircuitWriter.Wiring {
  private static final int INPUTS = 4;

  public static void main(String[] arguments) throws IOException {
    CircuitWriter.write(
        new MagmaWiring(), IntStream.range(0, 8).mapToObj(MagmaWiring::search).toList());
  }

  private static Circuit search(int box) {
    return CircuitSearch.search(INPUTS, input -> Magma.S_BOXES.substitute(box, input));
  }

  @Override
  public List<String> arrays() {
    return List.of("l", "r", "carry");
  }

  @Override
  public String inputs(Syntax syntax, int box) {
    StringBuilder adder = new StringBuilder();
    int first = INPUTS * box;
    if (box > 0) {
      adder.append(syntax.declare("c" + first, syntax.load("carry", 0)));
    }
    for (int bit = first; bit < first + INPUTS; bit++) {
      String slice = "r" + bit;
      String keyBit = "k[" + (31 - bit) + "]";
      String sum = syntax.apply(XOR, slice, keyBit);
      String carryOut = syntax.apply(AND, slice, keyBit);
      adder.append(syntax.declare(slice, syntax.load("r", bit)));
      if (bit > 0) {
        adder.append(syntax.declare("p" + bit, sum));
        sum = syntax.apply(XOR, "p" + bit, "c" + bit);
        carryOut = syntax.apply(OR, carryOut, syntax.apply(AND, "p" + bit, "c" + bit));
      }
      adder.append(syntax.declare("x" + (first + INPUTS - bit), sum));
      if (bit < first + INPUTS - 1) {
        adder.append(syntax.declare("c" + (bit + 1), carryOut));
      } else if (bit < 31) {
        adder.append(syntax.store("carry", 0, carryOut));
      }
    }
    return adder.toString();
  }

  /** C2 inlines single boxes in some JVMs and not in others, and then loses up to a fifth. */
  @Override
  public boolean pairsBoxes(Syntax syntax) {
    return syntax == Syntax.LONG;
  }

  @Override
  public int outputSlice(int box, int output) {
    return (INPUTS * box + 3 - output + 11) % 32;
  }
}
