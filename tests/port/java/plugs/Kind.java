package plugs;

import java.util.function.IntFunction;
import plugs.kinds.Tame;

public enum Kind {
  CLEVER(Tame::new, Tame.class);

  final IntFunction<Tame> make;
  final Class<?> type;

  Kind(IntFunction<Tame> make, Class<?> type) { this.make = make; this.type = type; }
}
