package circle.parts;

public class King extends Token {
  public String describe() { return "king " + super.describe() + new java.util.Random(1).nextInt(9); }
}
