package org.blockzoo.cli.kdf;

import java.util.List;
import org.blockzoo.cli.option.Option;

/** The list of key derivations. */
public final class Kdfs {
  public static final List<Kdf> ALL =
      List.of(
          PlainHash.BYTES,
          PlainHash.HEX,
          PlainHash.UPPER_HEX,
          Sha1Prng.KDF,
          CryptDeriveKey.KDF,
          Rfc2898.KDF,
          BytesToKey.KDF,
          PasswordDeriveBytes.KDF);

  public static final Option OPTION =
      Option.of(
              Option.Topic.PASSWORD,
              "--kdf",
              "NAME",
              "With --raw: make the key from a password. pbkdf1 is also EVP_BytesToKey.")
          .taking(ALL.stream());

  private Kdfs() {}
}
