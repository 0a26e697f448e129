#!/usr/bin/env java
class C {}
