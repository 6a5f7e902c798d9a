
// Names that the models' library takes from packages. Reading and writing JSON uses none of them.
class DeepCollectionEquality {
  const DeepCollectionEquality();
  bool equals(Object? one, Object? other) => throw UnimplementedError();
}

class DateFormat {
  DateFormat(String pattern);
}

typedef Response = dynamic;
