import tiercel.infrastructure.Serializer.gson

fun main() {
    for (line in System.`in`.bufferedReader().lineSequence()) {
        val (name, text) = line.split(" ", limit = 2)
        val model = gson.fromJson(text, Class.forName("tiercel.models.$name"))
        System.out.write((gson.toJson(model) + "\n").toByteArray())
    }
}
