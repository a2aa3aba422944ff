package org.blockzoo.service;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.jca.PlainKeyScheme;
import org.blockzoo.jca.Scheme;
import org.blockzoo.jca.ServiceEntry;
import org.blockzoo.jca.gost.SBoxFormat;
import org.blockzoo.jca.gost.SBoxScheme;
import org.blockzoo.jca.gost.UkmFormat;
import org.blockzoo.jca.gost.UkmScheme;
import org.blockzoo.jca.params.IvAndKeyBitsFormat;
import org.blockzoo.jca.params.IvFormat;
import org.blockzoo.jca.params.ParameterFormat;
import org.blockzoo.mode.ModeSet;
import org.blockzoo.mode.Transformation;

/** An object identifier that stands for a cipher in one mode. */
record CipherOid(String oid, String cipher, Kind kind) {
  /** A mode, with the DER form of its parameters. */
  enum Kind {
    CBC,
    CBC_WITH_KEY_BITS,
    CBC_WITH_IV_IN_SEQUENCE,
    MGM,
    CTR_ACPKM,
    CTR_ACPKM_OMAC,
    GCFB
  }

  /** A cipher's own name takes the form of parameters that its first row has. */
  static final List<CipherOid> ALL =
      List.of(
          new CipherOid("1.3.14.3.2.7", "DES", Kind.CBC),
          new CipherOid("1.2.840.113549.3.7", "DESede", Kind.CBC),
          // Blowfish has one identifier in OpenSSL, and another in Bouncy Castle.
          new CipherOid("1.3.6.1.4.1.3029.1.2", "Blowfish", Kind.CBC),
          new CipherOid("1.3.6.1.4.1.3029.1.1.2", "Blowfish", Kind.CBC),
          new CipherOid("1.2.840.113533.7.66.10", "CAST5", Kind.CBC_WITH_KEY_BITS),
          new CipherOid("1.3.6.1.4.1.188.7.1.1.2", "IDEA", Kind.CBC_WITH_IV_IN_SEQUENCE),
          new CipherOid("1.2.643.7.1.1.5.2.3", "Kuznyechik", Kind.MGM),
          new CipherOid("1.2.643.7.1.1.5.2.1", "Kuznyechik", Kind.CTR_ACPKM),
          new CipherOid("1.2.643.7.1.1.5.2.2", "Kuznyechik", Kind.CTR_ACPKM_OMAC),
          new CipherOid("1.2.643.7.1.1.5.1.3", "Magma", Kind.MGM),
          new CipherOid("1.2.643.7.1.1.5.1.1", "Magma", Kind.CTR_ACPKM),
          new CipherOid("1.2.643.7.1.1.5.1.2", "Magma", Kind.CTR_ACPKM_OMAC),
          new CipherOid("1.2.643.2.2.21", "GOST28147", Kind.GCFB));

  Algorithm algorithm() {
    return Catalog.get(cipher);
  }

  Scheme scheme() {
    int cmsSectionBytes = algorithm().blockBytes() == 16 ? 256 * 1024 : 8 * 1024;
    return switch (kind) {
      case CBC, CBC_WITH_KEY_BITS, CBC_WITH_IV_IN_SEQUENCE -> fixed(cipher + "/CBC/PKCS5Padding");
      case MGM -> fixed(cipher + "/MGM/NoPadding");
      case CTR_ACPKM -> ukmScheme(cmsSectionBytes).orBareIv(fixed(cipher + "/CTR-ACPKM/NoPadding"));
      case CTR_ACPKM_OMAC -> ukmScheme(cmsSectionBytes);
      case GCFB -> SBoxScheme.inContainer(fixed(cipher + "/GCFB/NoPadding"));
    };
  }

  UkmScheme ukmScheme(int sectionBytes) {
    return UkmScheme.of(oid, algorithm(), sectionBytes, kind == Kind.CTR_ACPKM_OMAC);
  }

  ParameterFormat format() {
    return switch (kind) {
      case CBC, MGM -> new IvFormat(algorithm());
      case CBC_WITH_KEY_BITS -> new IvAndKeyBitsFormat(algorithm());
      case CBC_WITH_IV_IN_SEQUENCE -> IvFormat.inSequence(algorithm());
      case CTR_ACPKM, CTR_ACPKM_OMAC -> new UkmFormat(algorithm());
      case GCFB -> new SBoxFormat(algorithm());
    };
  }

  /** A transformation whose mode a caller cannot change. */
  static PlainKeyScheme fixed(String name) {
    Transformation transformation = Catalog.transformation(name);
    ModeSet modes = Catalog.modesOf(transformation.algorithm());
    return new PlainKeyScheme(transformation, modes, PlainKeyScheme.Naming.FIXED);
  }

  static List<CipherOid> of(Algorithm algorithm) {
    List<CipherOid> rows = new ArrayList<>();
    for (CipherOid row : ALL) {
      if (row.cipher.equals(algorithm.name())) {
        rows.add(row);
      }
    }
    return rows;
  }

  /** Gives a service the cipher's aliases and identifiers: keys are the same in every mode. */
  static ServiceEntry withNamesOf(Algorithm algorithm, ServiceEntry service) {
    ServiceEntry named = service.aliases(algorithm.aliases());
    for (CipherOid row : of(algorithm)) {
      named = named.oid(row.oid);
    }
    return named;
  }

  /** As aliases of the cipher's name these would mean ECB, and share one form of parameters. */
  List<ServiceEntry> services() {
    Supplier<Scheme> scheme = this::scheme;
    List<ServiceEntry> services = new ArrayList<>();
    services.addAll(ServiceEntry.cipher(oid, scheme).withPrefixedTwin());
    services.addAll(ServiceEntry.parameterGenerator(oid, scheme).withPrefixedTwin());
    services.addAll(ServiceEntry.parameters(oid, this::format).withPrefixedTwin());
    return services;
  }
}
