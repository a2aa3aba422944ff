package org.blockzoo.catalog;

import org.blockzoo.mode.ModeSet;
import org.blockzoo.mode.aead.Ccm;
import org.blockzoo.mode.aead.Eax;
import org.blockzoo.mode.aead.Gcm;
import org.blockzoo.mode.aead.Mgm;
import org.blockzoo.mode.aead.Ocb;
import org.blockzoo.mode.block.Cbc;
import org.blockzoo.mode.block.Cfb;
import org.blockzoo.mode.block.Ctr;
import org.blockzoo.mode.block.CtrAcpkm;
import org.blockzoo.mode.block.Cts;
import org.blockzoo.mode.block.Ecb;
import org.blockzoo.mode.block.Gost28147Counter;
import org.blockzoo.mode.block.MeshedCfb;
import org.blockzoo.mode.block.Ofb;
import org.blockzoo.mode.block.OpenPgpCfb;
import org.blockzoo.mode.block.Pcbc;

/** The sets of modes that the catalogue gives to its ciphers. Each starts with the usual ones. */
final class Modes {
  private Modes() {}

  static ModeSet common() {
    return ModeSet.of(Ecb.FAMILY, Cbc.FAMILY).then(Modes::counterAndOthers);
  }

  /** The forms of GOST R 34.13-2015, and the modes that were defined for its two ciphers. */
  static ModeSet gost2015() {
    return ModeSet.of(Ecb.FAMILY, Cbc.LONG_REGISTER, Ctr.HALF_BLOCK_IV).then(Modes::othersOf2015);
  }

  static ModeSet gost1989() {
    return ModeSet.of(Ecb.FAMILY, Cbc.FAMILY, Ctr.FAMILY).then(Modes::othersOf1989);
  }

  private static ModeSet counterAndOthers() {
    return ModeSet.of(Ctr.FAMILY).then(Modes::others);
  }

  private static ModeSet others() {
    return ModeSet.of(
        Cfb.FAMILY,
        Ofb.FAMILY,
        Pcbc.FAMILY,
        Cts.FAMILY,
        OpenPgpCfb.FAMILY,
        Eax.FAMILY,
        Gcm.FAMILY,
        Ccm.FAMILY,
        Ocb.FAMILY);
  }

  private static ModeSet othersOf2015() {
    return ModeSet.of(CtrAcpkm.FAMILY, Mgm.FAMILY, Cfb.LONG_REGISTER, Ofb.LONG_REGISTER)
        .then(Modes::others);
  }

  private static ModeSet othersOf1989() {
    return ModeSet.of(MeshedCfb.FAMILY, Gost28147Counter.GOFB, Gost28147Counter.CNT)
        .then(Modes::others);
  }
}
