import 'dart:convert';

import 'start.dart';

void main() => print(jsonEncode(request));
