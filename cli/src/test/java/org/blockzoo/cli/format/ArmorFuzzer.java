package org.blockzoo.cli.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.text.Lookahead;

/** A Jazzer target: armor that is accepted differs from what we write only in white space. */
public final class ArmorFuzzer {
  private ArmorFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    assertArrayEquals(input, unwrap(wrap(input)));
    String body = new String(input, ISO_8859_1);
    String text = Armor.BEGIN + body + (body.contains("-") ? "" : Armor.END);
    try {
      assertEquals(withoutSpace(text), withoutSpace(wrap(unwrap(text))));
    } catch (Failure refused) {
      assertEquals(ExitCode.DAMAGED, refused.exitCode());
    }
  }

  private static String wrap(byte[] binary) throws IOException {
    return new String(InMemory.collect(Armor.wrap(out -> out.write(binary))), ISO_8859_1);
  }

  private static byte[] unwrap(String text) throws IOException {
    Lookahead in = new Lookahead(new ByteArrayInputStream(text.getBytes(ISO_8859_1)));
    return Armor.unwrap(in).readAllBytes();
  }

  private static String withoutSpace(String text) {
    return text.replaceAll("[ \t\r\n]", "");
  }
}
