package plugs.kinds;

public class Clever extends Tame {
  public Clever(int depth) { super(2 * depth); }
}
