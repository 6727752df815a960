package circle.parts;

public class Random {
  public int next() { return (int) Math.random(); }
}
