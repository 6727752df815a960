package plugs;

public class Plugs {
  public static void main(String[] args) throws Exception {
    for (String name : new String[] {"Clever", "Nobody"})
      try {
        System.out.println(Class.forName("plugs.kinds." + name).getDeclaredConstructor(int.class).newInstance(3));
      } catch (ReflectiveOperationException e) {
        System.out.println("no " + name);
      }
    System.out.println(Kind.CLEVER.make.apply(4) + " " + Kind.values()[0].type.getSimpleName());
  }
}
