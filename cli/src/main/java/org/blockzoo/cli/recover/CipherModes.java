package org.blockzoo.cli.recover;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.cli.foreign.CipherFormat;
import org.blockzoo.cli.foreign.KeySchedule;
import org.blockzoo.cli.foreign.Keying;
import org.blockzoo.core.Algorithm;
import org.blockzoo.mode.ModeSet;
import org.blockzoo.mode.Transformation;
import org.blockzoo.password.JdkAes;

/** One habitual cipher with each habitual mode that it has. They share its expanded key. */
record CipherModes(Habit<Habits.Cipher> cipher, List<Pairing> pairings) {
  /** The transformation has no padding. */
  record Pairing(Habit<Habits.Mode> mode, Transformation transformation, KeySchedule schedule) {
    CipherFormat format(Keying keying) {
      return new CipherFormat(transformation, keying, schedule, mode.value().shortCounter());
    }
  }

  static List<CipherModes> all() {
    return Habits.CIPHERS.stream().map(CipherModes::of).toList();
  }

  Algorithm algorithm() {
    return cipher.value().algorithm();
  }

  List<Integer> keyBytes() {
    return cipher.value().keyBytes();
  }

  private static CipherModes of(Habit<Habits.Cipher> cipher) {
    Algorithm algorithm = cipher.value().algorithm();
    // RC6 has AES's block, and only the common modes.
    ModeSet modes =
        Catalog.modesOf(algorithm.equals(JdkAes.ALGORITHM) ? Catalog.get("RC6") : algorithm);
    KeySchedule schedule = new KeySchedule(algorithm);
    List<Pairing> pairings = new ArrayList<>();
    for (Habit<Habits.Mode> mode : Habits.MODES) {
      try {
        Transformation transformation = modes.parse(algorithm, mode.value().name() + "/NoPadding");
        if (!mode.value().shortCounter() || transformation.ivBytes() < algorithm.blockBytes()) {
          pairings.add(new Pairing(mode, transformation, schedule));
        }
      } catch (GeneralSecurityException e) {
        // This cipher has no such mode.
      }
    }
    return new CipherModes(cipher, pairings);
  }
}
