package org.blockzoo.cli.recipe;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Ending;
import org.blockzoo.cli.evidence.Plausibility;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.Transfer;

/** Decrypts a file that is one message, and looks at the result before it is written. */
record FileDecrypter(Notation notation, MessageCipher cipher, boolean isChecked) {
  Transfer open(InputStream in) throws IOException {
    Ending ending = cipher.settings().ending();
    Lookahead padded;
    try {
      padded = new Lookahead(cipher.padded(notation.decode(in)), Plausibility.START_BYTES);
      if (padded.startIsAll()) {
        byte[] plaintext = ending.strip(padded.startBytes());
        check(plaintext);
        return out -> out.write(plaintext);
      }
      check(padded.startBytes());
    } catch (Failure e) {
      throw withSuspects(e);
    }
    return out -> {
      try {
        ending.strip(padded, out);
      } catch (Failure e) {
        throw withSuspects(e);
      }
    };
  }

  private void check(byte[] start) throws Failure {
    CipherMode mode = cipher.settings().cipher();
    Optional<String> objection =
        isChecked && !mode.isAuthenticated()
            ? Plausibility.objection(start, mode.blocks())
            : Optional.empty();
    if (objection.isPresent()) {
      throw Recipe.objecting(objection.get());
    }
  }

  private Failure withSuspects(Failure failure) {
    return failure.exitCode() == ExitCode.WRONG_SECRET
        ? failure.because(cipher.settings().keying().suspects())
        : failure;
  }
}
