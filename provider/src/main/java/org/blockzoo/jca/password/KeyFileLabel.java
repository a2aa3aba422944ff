package org.blockzoo.jca.password;

import java.security.NoSuchAlgorithmException;
import javax.crypto.EncryptedPrivateKeyInfo;

/**
 * Keeps JDK 25's {@code encryptKey} from labelling a key as PBES2, as it does under any name whose
 * identifier it cannot find. It makes the same calls as a program that stores the parameters
 * itself, so only the stack tells the two apart.
 */
final class KeyFileLabel {
  /** Reaches past our own methods and {@code Cipher.getParameters}. */
  private static final int FRAMES = 8;

  private KeyFileLabel() {}

  /** Belongs in {@code getParameters}: the JCA would pass a refused init on to another provider. */
  static void refuseWrongOne(String askedName) {
    if (!isForKeyFile()) {
      return;
    }
    try {
      var unused = new EncryptedPrivateKeyInfo(askedName, new byte[1]);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalArgumentException(
          "The JDK knows no OID for "
              + askedName
              + ", and would write a key that other programs cannot read. Use a PBEWithHmac name,"
              + " or register Blockzoo and use one that its manual lists with an OID",
          e);
    }
  }

  private static boolean isForKeyFile() {
    String writer = EncryptedPrivateKeyInfo.class.getName();
    return StackWalker.getInstance()
        .walk(frames -> frames.limit(FRAMES).anyMatch(f -> f.getClassName().equals(writer)));
  }
}
