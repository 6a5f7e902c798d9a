import tiercel.infrastructure.Serializer.gson

fun main() = println(gson.toJson(request))
