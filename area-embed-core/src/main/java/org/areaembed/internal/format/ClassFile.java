package org.areaembed.internal.format;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Lists the instructions of a class's methods (JVM specification, chapter 4). Positions in the file are resolved, so equal source
 * code gives an equal list wherever it stands.
 */
final class ClassFile {
    /** A method or a field that an instruction uses. */
    record Member(String owner, String name, String type) {}

    /** By opcode, up to 201: the bytes of its operands, where a to d are 1 to 4 that start with a constant, and j and k a jump. */
    private static final String OPERANDS = "0".repeat(16) + "12abb11111" + "0".repeat(28) + "11111" + "0".repeat(73)
            + "2" + "0".repeat(20) + "j".repeat(16) + "1ss000000bbbbbbbddb1b00bb00wcjjkk";

    private final ByteBuffer in;
    private final int[] constants;

    /** Where each attribute starts, by its member's name and type followed by its own name. */
    private final Map<String, Integer> attributes = new HashMap<>();

    ClassFile(byte[] file) {
        in = ByteBuffer.wrap(file).position(8);
        constants = new int[in.getChar()];
        for (int index = 1; index < constants.length; index++) {
            constants[index] = in.position();
            int tag = in.get();
            index += tag == 5 || tag == 6 ? 1 : 0;
            skip(
                    switch (tag) {
                        case 1 -> in.getChar();
                        case 7, 8, 16, 19, 20 -> 2;
                        case 15 -> 3;
                        case 5, 6 -> 8;
                        default -> 4;
                    });
        }
        skip(8 + 2 * in.getChar(in.position() + 6));
        for (int fieldsThenMethods = 0; fieldsThenMethods < 2; fieldsThenMethods++) {
            for (int left = in.getChar(); left > 0; left--) {
                skip(2);
                findAttributes(text(in.getChar()) + text(in.getChar()));
            }
        }
        findAttributes("");
    }

    /** Opcodes with their operands, and then the instructions that the jumps go to. Empty for a method without code here. */
    List<Object> code(Member method) {
        List<Object> parts = new ArrayList<>();
        List<Integer> starts = new ArrayList<>();
        List<Integer> targets = new ArrayList<>();
        Integer code = attributes.get(method.name + method.type + "Code");
        int end = code == null ? 0 : in.position(code + 8).position() + in.getInt(code + 4);
        for (int start = in.position(); start < end; start = in.position()) {
            starts.add(start);
            int opcode = in.get() & 0xff;
            // In a class with many constants, ldc becomes ldc_w.
            parts.add(opcode == 19 ? 18 : opcode);
            char operands = OPERANDS.charAt(opcode);
            switch (operands) {
                case 'a' -> parts.add(List.of(constant(in.get() & 0xff), ""));
                case 'b', 'c', 'd' -> parts.add(List.of(constant(in.getChar()), bytes(operands - 'b')));
                case 'j', 'k' -> targets.add(start + (operands == 'j' ? in.getShort() : in.getInt()));
                case 'w' -> parts.add(bytes(in.get(start + 1) == (byte) 132 ? 5 : 3));
                case 's' -> {
                    skip((starts.get(0) - in.position()) & 3);
                    targets.add(start + in.getInt());
                    int first = in.getInt();
                    parts.add(first);
                    // A tableswitch has its first and last key, and a lookupswitch its number of keys.
                    for (int left = opcode == 170 ? in.getInt() - first + 1 : first; left > 0; left--) {
                        parts.add(bytes(opcode == 170 ? 0 : 4));
                        targets.add(start + in.getInt());
                    }
                }
                default -> parts.add(bytes(operands - '0'));
            }
        }
        targets.forEach(target -> parts.add(Collections.binarySearch(starts, target)));
        return parts;
    }

    private Object constant(int index) {
        int at = constants[index] + 1;
        return switch (in.get(at - 1)) {
            case 3, 4 -> in.getInt(at);
            case 5, 6 -> in.getLong(at);
            case 7 -> new Member(text(in.getChar(at)), "", "");
            case 9, 10, 11 -> member(text(in.getChar(constants[in.getChar(at)] + 1)), in.getChar(at + 2));
            case 15 -> constant(in.getChar(at + 1));
            case 17, 18 -> bootstrapArguments(in.getChar(at));
            default -> text(in.getChar(at));
        };
    }

    private Member member(String owner, int nameAndType) {
        return new Member(
                owner, text(in.getChar(constants[nameAndType] + 1)), text(in.getChar(constants[nameAndType] + 3)));
    }

    /** These hold an inner lambda's method, or the fixed parts of a concatenation. */
    private List<Object> bootstrapArguments(int number) {
        int first = requireNonNull(attributes.get("BootstrapMethods")) + 2;
        int at = IntStream.range(0, number).reduce(first, (entry, unused) -> entry + 4 + 2 * in.getChar(entry + 2));
        return IntStream.range(0, in.getChar(at + 2))
                .mapToObj(each -> constant(in.getChar(at + 4 + 2 * each)))
                .toList();
    }

    private String text(int index) {
        try {
            return new DataInputStream(new ByteArrayInputStream(in.array(), constants[index] + 1, in.limit()))
                    .readUTF();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void findAttributes(String member) {
        for (int left = in.getChar(); left > 0; left--) {
            attributes.put(member + text(in.getChar()), in.position() + 4);
            skip(in.getInt());
        }
    }

    private String bytes(int count) {
        skip(count);
        return HexFormat.of().formatHex(in.array(), in.position() - count, in.position());
    }

    private void skip(int bytes) {
        in.position(in.position() + bytes);
    }
}
