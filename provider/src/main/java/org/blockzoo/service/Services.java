package org.blockzoo.service;

import java.util.List;
import java.util.stream.Stream;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.jca.ServiceEntry;

/** Every service of the provider, in groups that are each wired without the others. */
public final class Services {
  private static final List<String> STANDARDS =
      List.of("DES keys", "Block MACs", "Streebog", "GOST wraps", "KDFs", "PBES1", "PBES2");

  private static final String OTHERS = "Others of ";

  private Services() {}

  /** Each cipher alone, since most programs want no more; its other services; the standards. */
  public static List<String> groups() {
    return Stream.concat(
            Catalog.algorithms().stream().flatMap(a -> Stream.of(a.name(), OTHERS + a)),
            STANDARDS.stream())
        .toList();
  }

  public static List<ServiceEntry> of(String group) {
    return switch (group) {
      case "DES keys" -> DesServices.all();
      case "Block MACs" -> BlockMacServices.all();
      case "Streebog" -> StreebogServices.all();
      case "GOST wraps" -> GostServices.all();
      case "KDFs" -> KeyDerivationServices.all();
      case "PBES1" -> Pbes1Services.all();
      case "PBES2" -> Pbes2Services.all();
      default ->
          group.startsWith(OTHERS)
              ? CipherServices.others(Catalog.get(group.substring(OTHERS.length())))
              : List.of(CipherServices.cipher(Catalog.get(group)));
    };
  }
}
