import java.io.*;
import java.util.*;

public class Reading {
  public static void main(String[] args) throws IOException {
    Properties settings = new Properties();
    try (InputStream input = Reading.class.getClassLoader().getResourceAsStream("reading.properties")) {
      settings.load(input);
    }
    System.out.println(settings.getProperty("name") + settings.getProperty("size") + settings.getProperty("no") + settings.getProperty("no", "!"));
    try (InputStream input = Reading.class.getResourceAsStream("none")) { System.out.println(input == null); }
    try (PrintWriter out = new PrintWriter(new BufferedWriter(new FileWriter("written.txt")))) {
      out.println("3 apples");
      out.print(1.0);
    }
    BufferedReader in = new BufferedReader(new FileReader("written.txt"));
    String line;
    while ((line = in.readLine()) != null) System.out.println("[" + line + "]");
    in.close();
    Scanner scanner = new Scanner(new File("written.txt"));
    System.out.println(scanner.nextInt() + "|" + scanner.nextLine() + "|" + scanner.next() + scanner.hasNext());
    scanner.close();
    try { new FileInputStream("none.txt"); } catch (FileNotFoundException e) { System.out.println(new File("none.txt").exists()); }
  }
}
