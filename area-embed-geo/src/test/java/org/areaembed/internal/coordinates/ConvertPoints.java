package org.areaembed.internal.coordinates;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.areaembed.AreaEmbedException;
import org.locationtech.jts.geom.Coordinate;

/** The library's side of reference/check_crs.py. For each case it prints "refused", or each point's longitude and latitude. */
final class ConvertPoints {
    private ConvertPoints() {}

    public static void main(String[] args) throws Exception {
        for (String line : Files.readAllLines(Path.of(args[0]))) {
            String[] cells = line.split("\t", -1);
            try {
                List<Double> shift = cells[2].isEmpty() ? List.of() : List.of(0.0, 0.0, 0.0);
                System.out.println(converted(new CoordinateSystem(cells[3], shift), cells[4].split(" ")));
            } catch (AreaEmbedException e) {
                System.out.println("refused");
            }
        }
    }

    private static StringBuilder converted(CoordinateSystem system, String[] numbers) {
        StringBuilder answer = new StringBuilder();
        for (int x = 0; x + 3 < numbers.length; x += 4) {
            try {
                Coordinate degrees = system.toDegrees(
                        new Coordinate(Double.parseDouble(numbers[x]), Double.parseDouble(numbers[x + 1])));
                answer.append(degrees.x).append(' ').append(degrees.y).append(' ');
            } catch (AreaEmbedException e) {
                answer.append("nan nan ");
            }
        }
        return answer;
    }
}
