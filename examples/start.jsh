import java.nio.charset.*;
import java.nio.file.*;
import java.util.*;
import org.areaembed.*;
import org.areaembed.corpus.*;
import org.areaembed.embed.*;
import org.areaembed.geo.*;
import org.areaembed.map.*;
import org.areaembed.reduce.*;
import org.areaembed.sample.*;
import org.areaembed.smooth.*;
import org.areaembed.spatial.*;
import org.areaembed.text.*;
/set mode tables normal -quiet
/set truncation tables 200
/set truncation tables 10000 expression,varvalue
/set feedback tables
