import 'dart:convert';
import 'dart:io';

import 'readers.dart';

void main() async {
  await for (final line in stdin.transform(utf8.decoder).transform(const LineSplitter())) {
    final name = line.split(' ').first;
    print(jsonEncode(readers[name]!(jsonDecode(line.substring(name.length)))));
  }
}
