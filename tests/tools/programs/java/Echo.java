import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import tiercel.ApiClient;

public class Echo {
  public static void main(String[] arguments) throws Exception {
    var json = new ApiClient().getObjectMapper();
    var lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = lines.readLine()) != null; ) {
      var parts = line.split(" ", 2);
      var model = json.readValue(parts[1], Class.forName("tiercel.model." + parts[0]));
      System.out.write(json.writeValueAsBytes(model));
      System.out.println();
    }
  }
}
