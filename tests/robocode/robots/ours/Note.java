package ours;

record Note(String text) implements java.io.Serializable {}
