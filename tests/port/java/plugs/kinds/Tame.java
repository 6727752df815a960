package plugs.kinds;

import plugs.Kind;

public class Tame {
  static final Kind KIND = Kind.CLEVER;
  final int depth;

  public Tame(int depth) { this.depth = depth; }

  public String toString() { return KIND + " " + depth; }
}
