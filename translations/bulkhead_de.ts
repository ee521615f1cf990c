<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="de" sourcelanguage="en">
<context><name>Editor</name>
<message><source>Arrangement</source><translation>Arrangement</translation></message>
<message><source>Add a track (Ctrl+T), click one of its bars, and type an action.</source><translation>Fügen Sie eine Spur hinzu (Ctrl+T), klicken Sie auf einen ihrer Takte und geben Sie eine Aktion ein.</translation></message>
<message><source>Drag to move the first beat</source><translation>Ziehen verschiebt den ersten Schlag</translation></message>
<message><source>Drag to scrub. Drag with Shift to loop.</source><translation>Ziehen spult. Ziehen mit Shift setzt eine Schleife.</translation></message>
<message><source>Mute</source><translation>Stumm</translation></message>
<message><source>Solo</source><translation>Solo</translation></message>
<message><source>%1
Drives: %2
Double-click for its settings.</source><translation>%1
Steuert: %2
Doppelklick öffnet die Einstellungen.</translation></message>
<message><source>Move the first beat</source><translation>Ersten Schlag verschieben</translation></message>
<message><source>Action</source><translation>Aktion</translation></message>
<message><source>Type or Return</source><translation>Tippen oder Return</translation></message>
<message><source>None</source><translation>Keine</translation></message>
<message><source>tile</source><translation>Kachel</translation></message>
<message><source>Measure</source><translation>Takt</translation></message>
<message><source>Beat %1</source><translation>Schlag %1</translation></message>
<message><source>It lies past the end of this bar, so it does not fire.</source><translation>Sie liegt hinter dem Taktende und wird daher nicht ausgelöst.</translation></message>
<message><source>It does not fire. %1
Score &gt; Remap an Action mends every use at once.</source><translation>Sie wird nicht ausgelöst. %1
Partitur &gt; Aktion neu zuordnen korrigiert alle Vorkommen auf einmal.</translation></message>
<message><source>
From MIDI note %1.</source><translation>
Aus MIDI-Note %1.</translation></message>
<message><source>Set an action</source><translation>Aktion festlegen</translation></message>
<message><source>Set %1</source><translation>%1 festlegen</translation></message>
<message><source>Delete an action</source><translation>Aktion löschen</translation></message>
<message><source>Reset %1</source><translation>%1 zurücksetzen</translation></message>
<message><source>Add an action</source><translation>Aktion hinzufügen</translation></message>
<message><source>Move an action</source><translation>Aktion verschieben</translation></message>
<message><source>The measure's name</source><translation>Name des Takts</translation></message>
<message><source>A rest</source><translation>Pause</translation></message>
<message><source>Use another measure in the selected bars</source><translation>An den ausgewählten Stellen einen anderen Takt verwenden</translation></message>
<message><source>Use…</source><translation>Wählen…</translation></message>
<message><source>Bar %1 · %2</source><translation>Takt %1 · %2</translation></message>
<message><source>No track yet</source><translation>Noch keine Spur</translation></message>
<message><source>Used %1 times</source><translation>%1-mal verwendet</translation></message>
<message><source>Each measure needs a name of its own.</source><translation>Jeder Takt braucht einen eigenen Namen.</translation></message>
<message><source>Rename a measure</source><translation>Takt umbenennen</translation></message>
<message><source>Use a measure</source><translation>Takt verwenden</translation></message>
<message><source>Importing %1…</source><translation>%1 wird importiert…</translation></message>
<message><source>%1 could not be imported.

%2</source><translation>%1 konnte nicht importiert werden.

%2</translation></message>
<message><source>Import %1</source><translation>%1 importieren</translation></message>
<message><source>Imported %1. It has no part for %n earlier track(s), whose notes were kept.</source><translation>%1 importiert. Für %n frühere Spur(en) fehlt darin eine Stimme; deren Noten wurden beibehalten.</translation></message>
<message><source>Imported %1. Give a track its target, and then map its pitches.</source><translation>%1 importiert. Geben Sie einer Spur ihr Ziel und ordnen Sie dann ihre Tonhöhen zu.</translation></message>
<message><source>The tempo is now %1 BPM.</source><translation>Das Tempo ist jetzt %1 BPM.</translation></message>
<message><source>It cannot be the soundtrack.

%1</source><translation>Die Datei eignet sich nicht als Soundtrack.

%1</translation></message>
<message><source>Set the soundtrack</source><translation>Soundtrack festlegen</translation></message>
<message><source>The score keeps its tempo. Detect finds the song's.</source><translation>Die Partitur behält ihr Tempo. „Erkennen“ findet das des Stücks.</translation></message>
<message><source>Choose a soundtrack first.</source><translation>Wählen Sie zuerst einen Soundtrack.</translation></message>
<message><source>The score has %1 tempos. Replace them with one steady tempo?</source><translation>Die Partitur hat %1 Tempi. Durch ein gleichbleibendes Tempo ersetzen?</translation></message>
<message><source>Finding the tempo…</source><translation>Tempo wird ermittelt…</translation></message>
<message><source>Detect the tempo</source><translation>Tempo erkennen</translation></message>
<message><source>%1 BPM, with the first beat at %2 s.</source><translation>%1 BPM, erster Schlag bei %2 s.</translation></message>
<message><source>A New Em&amp;itter</source><translation>Neuer Em&amp;itter</translation></message>
<message><source>A New Enem&amp;y</source><translation>Neuer &amp;Gegner</translation></message>
<message><source>A &amp;Named Object</source><translation>&amp;Benanntes Objekt</translation></message>
<message><source>No device has a name</source><translation>Kein Gerät hat einen Namen</translation></message>
<message><source>An Object on the &amp;Map…</source><translation>Objekt auf der &amp;Karte…</translation></message>
<message><source>door, light, vent or other device</source><translation>Tür, Lampe, Lüfter oder anderes Gerät</translation></message>
<message><source>The S&amp;elected Object</source><translation>&amp;Ausgewähltes Objekt</translation></message>
<message><source>Select an object on the map first.</source><translation>Wählen Sie zuerst ein Objekt auf der Karte aus.</translation></message>
<message><source>The &amp;Station</source><translation>&amp;Station</translation></message>
<message><source>&amp;Settings…</source><translation>&amp;Einstellungen…</translation></message>
<message><source>&amp;Drive</source><translation>&amp;Steuert</translation></message>
<message><source>Set a track's target</source><translation>Ziel einer Spur festlegen</translation></message>
<message><source>Map &amp;Pitches…</source><translation>&amp;Tonhöhen zuordnen…</translation></message>
<message><source>&amp;Mute</source><translation>Stu&amp;mm</translation></message>
<message><source>S&amp;olo</source><translation>So&amp;lo</translation></message>
<message><source>Move a track</source><translation>Spur verschieben</translation></message>
<message><source>Move &amp;Up</source><translation>Nach &amp;oben</translation></message>
<message><source>Move Dow&amp;n</source><translation>Nach &amp;unten</translation></message>
<message><source>&amp;Remove</source><translation>Ent&amp;fernen</translation></message>
<message><source>Remove a track</source><translation>Spur entfernen</translation></message>
<message><source>&amp;Repeat…</source><translation>&amp;Wiederholen…</translation></message>
<message><source>&amp;Fill a Parameter…</source><translation>&amp;Parameter füllen…</translation></message>
<message><source>&amp;Quantise to the Grid</source><translation>Auf Raster &amp;quantisieren</translation></message>
<message><source>Quantise</source><translation>Quantisieren</translation></message>
<message><source>Make &amp;Unique</source><translation>&amp;Eigenständig machen</translation></message>
<message><source>Make unique</source><translation>Eigenständig machen</translation></message>
<message><source>Select the Whole &amp;Bar</source><translation>&amp;Ganzen Takt auswählen</translation></message>
<message><source>Change the &amp;Tempo Here…</source><translation>&amp;Tempo hier ändern…</translation></message>
<message><source>Change the &amp;Meter Here…</source><translation>Takt&amp;art hier ändern…</translation></message>
<message><source>Mar&amp;ker…</source><translation>&amp;Marke…</translation></message>
<message><source>&amp;Insert Bars in All Tracks</source><translation>Takte in allen Spuren &amp;einfügen</translation></message>
<message><source>Insert bars</source><translation>Takte einfügen</translation></message>
<message><source>&amp;Delete Bars in All Tracks</source><translation>Takte in allen Spuren &amp;löschen</translation></message>
<message><source>Delete bars</source><translation>Takte löschen</translation></message>
<message><source>Choose the &amp;Soundtrack…</source><translation>&amp;Soundtrack wählen…</translation></message>
<message><source>Choose the soundtrack</source><translation>Soundtrack wählen</translation></message>
<message><source>Import a &amp;MIDI File…</source><translation>&amp;MIDI-Datei importieren…</translation></message>
<message><source>Import a MIDI file</source><translation>MIDI-Datei importieren</translation></message>
<message><source>MIDI (*.mid *.midi *.rmi *.kar *.MID)</source><translation>MIDI (*.mid *.midi *.rmi *.kar *.MID)</translation></message>
<message><source>&amp;Remove the Soundtrack</source><translation>Soundtrack ent&amp;fernen</translation></message>
<message><source>Remove the soundtrack</source><translation>Soundtrack entfernen</translation></message>
<message><source>Detect the &amp;Tempo</source><translation>&amp;Tempo erkennen</translation></message>
<message><source>Detect</source><translation>Erkennen</translation></message>
<message><source>Scale the tempo</source><translation>Tempo skalieren</translation></message>
<message><source>&amp;Halve the Tempo</source><translation>Tempo &amp;halbieren</translation></message>
<message><source>&amp;Double the Tempo</source><translation>Tempo &amp;verdoppeln</translation></message>
<message><source>Set the &amp;First Beat…</source><translation>&amp;Ersten Schlag festlegen…</translation></message>
<message><source>First beat</source><translation>Erster Schlag</translation></message>
<message><source>Latenc&amp;y…</source><translation>&amp;Latenz…</translation></message>
<message><source>Sound is late by</source><translation>Ton verzögert um</translation></message>
<message><source>The picture, the playhead and taps wait this long. Wireless headphones need 100 to 300.</source><translation>Bild, Abspielposition und Eintippen warten so lange. Funkkopfhörer brauchen 100 bis 300.</translation></message>
<message><source>Latency</source><translation>Latenz</translation></message>
<message><source>&amp;Music</source><translation>&amp;Musik</translation></message>
<message><source>&amp;New Track for</source><translation>&amp;Neue Spur für</translation></message>
<message><source>&amp;Track</source><translation>&amp;Spur</translation></message>
<message><source>&amp;Selection</source><translation>&amp;Auswahl</translation></message>
<message><source>&amp;Bars and Tempo</source><translation>&amp;Takte und Tempo</translation></message>
<message><source>&amp;Remap an Action…</source><translation>Aktion neu z&amp;uordnen…</translation></message>
<message><source>Play from the Selectio&amp;n</source><translation>A&amp;b Auswahl abspielen</translation></message>
<message><source>A &amp;Bar Back</source><translation>Einen Takt &amp;zurück</translation></message>
<message><source>A Bar &amp;On</source><translation>Einen Takt &amp;vor</translation></message>
<message><source>Loop the Selected Ba&amp;rs</source><translation>Ausgewählte Takte in Sch&amp;leife</translation></message>
<message><source>&amp;Metronome</source><translation>Met&amp;ronom</translation></message>
<message><source>T&amp;ap an Action In</source><translation>Aktion &amp;eintippen</translation></message>
<message><source>Play &amp;with the Score</source><translation>Mit &amp;Partitur abspielen</translation></message>
<message><source>Parameter</source><translation>Parameter</translation></message>
<message><source>Sequence</source><translation>Folge</translation></message>
<message><source>First</source><translation>Erster</translation></message>
<message><source>Second</source><translation>Zweiter</translation></message>
<message><source>Last</source><translation>Letzter</translation></message>
<message><source>Values</source><translation>Werte</translation></message>
<message><source>Every</source><translation>Alle</translation></message>
<message><source>Counted in</source><translation>Gezählt in</translation></message>
<message><source>How far</source><translation>Wie weit</translation></message>
<message><source>More times</source><translation>Weitere Male</translation></message>
<message><source>Repeat the selection</source><translation>Auswahl wiederholen</translation></message>
<message><source>Repeat</source><translation>Wiederholen</translation></message>
<message><source>Select some actions that have a parameter.</source><translation>Wählen Sie Aktionen aus, die einen Parameter haben.</translation></message>
<message><source>Fill a parameter</source><translation>Parameter füllen</translation></message>
<message><source>Fill %1</source><translation>%1 füllen</translation></message>
<message><source>The score has no actions.</source><translation>Die Partitur hat keine Aktionen.</translation></message>
<message><source>(its default)</source><translation>(Standardwert)</translation></message>
<message><source>Every use of</source><translation>Jedes Vorkommen von</translation></message>
<message><source>Becomes</source><translation>Wird zu</translation></message>
<message><source>%1 from</source><translation>%1 aus</translation></message>
<message><source>Remap an action</source><translation>Aktion neu zuordnen</translation></message>
<message><source>Remap %1</source><translation>%1 neu zuordnen</translation></message>
<message><source>This track has no notes of a MIDI file.</source><translation>Diese Spur hat keine Noten aus einer MIDI-Datei.</translation></message>
<message><source>From pitch</source><translation>Von Tonhöhe</translation></message>
<message><source>To pitch</source><translation>Bis Tonhöhe</translation></message>
<message><source>Map pitches to an action</source><translation>Tonhöhen einer Aktion zuordnen</translation></message>
<message><source>Map pitches</source><translation>Tonhöhen zuordnen</translation></message>
<message><source>Starts at bar</source><translation>Beginnt in Takt</translation></message>
<message><source>Track</source><translation>Spur</translation></message>
<message><source>Change a track</source><translation>Spur ändern</translation></message>
<message><source>To remove a change, give it the tempo before it.</source><translation>Um einen Wechsel zu entfernen, geben Sie ihm das vorherige Tempo.</translation></message>
<message><source>Tempo from %1</source><translation>Tempo ab %1</translation></message>
<message><source>Change the tempo</source><translation>Tempo ändern</translation></message>
<message><source>Meter from bar %1</source><translation>Taktart ab Takt %1</translation></message>
<message><source>Change the meter</source><translation>Taktart ändern</translation></message>
<message><source>With no name, the marker is removed.</source><translation>Ohne Namen wird die Marke entfernt.</translation></message>
<message><source>Marker at %1</source><translation>Marke bei %1</translation></message>
<message><source>Set a marker</source><translation>Marke setzen</translation></message>
<message><source>No soundtrack</source><translation>Kein Soundtrack</translation></message>
<message><source>M</source><translation>M</translation></message>
<message><source>S</source><translation>S</translation></message>
<message><source>Drop a song or a MIDI file on the window, or use the Music button.</source><translation>Ziehen Sie ein Musikstück oder eine MIDI-Datei ins Fenster oder klicken Sie auf „Musik“.</translation></message>
<message><source>Loading…</source><translation>Wird geladen…</translation></message>
<message><source>↔ First beat</source><translation>↔ Erster Schlag</translation></message>
<message><source>The tempo at the selection</source><translation>Tempo an der Auswahl</translation></message>
<message><source>Set the tempo</source><translation>Tempo festlegen</translation></message>
<message><source>Grid</source><translation>Raster</translation></message>
<message><source>The slots of the measure grid, and what dragging, tapping and quantising snap to</source><translation>Die Felder des Taktrasters, an denen auch Ziehen, Eintippen und Quantisieren einrasten</translation></message>
<message><source>1/%1 triplets</source><translation>1/%1-Triolen</translation></message>
<message><source>5 a beat</source><translation>5 je Schlag</translation></message>
<message><source>7 a beat</source><translation>7 je Schlag</translation></message>
<message><source>Bullets %L1   Hits %L2 </source><translation>Geschosse %L1   Treffer %L2 </translation></message>
<message><source>Music</source><translation>Musik</translation></message>
<message><source>Add a track (Ctrl+T)</source><translation>Spur hinzufügen (Ctrl+T)</translation></message>
<message><source>Grid </source><translation>Raster </translation></message>
<message><source>Zoom out (-)</source><translation>Verkleinern (-)</translation></message>
<message><source>Zoom in (+)</source><translation>Vergrößern (+)</translation></message>
<message><source>Show the whole score</source><translation>Ganze Partitur zeigen</translation></message>
<message><source>&amp;Add a Track…</source><translation>Spur &amp;hinzufügen…</translation></message>
<message><source>Go to the Arran&amp;gement</source><translation>Zum Arran&amp;gement</translation></message>
<message><source>%1  %2%  (%3 mol)</source><translation>%1  %2%  (%3 mol)</translation></message>
<message><source>No air</source><translation>Keine Luft</translation></message>
<message><source>Vacuum</source><translation>Vakuum</translation></message>
<message><source>Wind: %1 a tile</source><translation>Wind: %1 je Kachel</translation></message>
<message><source>Burning</source><translation>Brennt</translation></message>
<message><source>Pipe, layer %1, %L2 L: %3</source><translation>Rohr, Ebene %1, %L2 L: %3</translation></message>
<message><source>empty</source><translation>leer</translation></message>
<message><source>Untitled</source><translation>Unbenannt</translation></message>
<message><source>A level can have at most %L1 objects.</source><translation>Ein Level kann höchstens %L1 Objekte haben.</translation></message>
<message><source>Reload</source><translation>Neu laden</translation></message>
<message><source>Name a new area with the Area tool.</source><translation>Benennen Sie einen neuen Bereich mit dem Werkzeug „Bereich“.</translation></message>
<message><source>This level's catalogue has no %1.</source><translation>%1 fehlt im Katalog dieses Levels.</translation></message>
<message><source>%1 is from another map. Copy and paste it to bring its tileset along.</source><translation>%1 stammt aus einer anderen Karte. Mit Kopieren und Einfügen wird der Kachelsatz übernommen.</translation></message>
<message><source>The layer %1 is hidden or locked.</source><translation>Die Ebene %1 ist ausgeblendet oder gesperrt.</translation></message>
<message><source>%1 is hidden. Show it again in the Layers panel.</source><translation>%1 ist ausgeblendet und lässt sich im Panel „Ebenen“ wieder einblenden.</translation></message>
<message><source>Stamp of %1 × %2</source><translation>Stempel %1 × %2</translation></message>
<message><source>New area</source><translation>Neuer Bereich</translation></message>
<message><source>There is no trait %1.</source><translation>Es gibt kein Merkmal %1.</translation></message>
<message><source>Some have the trait from their type. Change that in the catalogue.</source><translation>Einige haben das Merkmal durch ihren Typ. Ändern Sie das im Katalog.</translation></message>
<message><source>%1 is no type that can take the place of %2.</source><translation>%1 ist kein Typ, der %2 ersetzen kann.</translation></message>
<message><source>It is a device or a pipe</source><translation>Es ist ein Gerät oder eine Pipe</translation></message>
<message><source>%1 MPa</source><translation>%1 MPa</translation></message>
<message><source>%1 kPa</source><translation>%1 kPa</translation></message>
<message><source>%1 Pa</source><translation>%1 Pa</translation></message>
<message><source>Search the events</source><translation>Ereignisse durchsuchen</translation></message>
<message><source>Search by kind, name or tile. A word after - is left out, as in -action.</source><translation>Nach Art, Name oder Kachel suchen. Ein Wort nach - wird ausgeschlossen, etwa -action.</translation></message>
<message><source>Expect…</source><translation>Erwarten…</translation></message>
<message><source>Have the scenario expect an event like the selected one, or none</source><translation>Das Szenario ein Ereignis wie das ausgewählte erwarten lassen, oder keines</translation></message>
<message><source>Events</source><translation>Ereignisse</translation></message>
<message><source>Select an event first.</source><translation>Wählen Sie zuerst ein Ereignis aus.</translation></message>
<message><source>%1 s</source><translation>%1 s</translation></message>
<message><source>The first %L1 of %L2</source><translation>Die ersten %L1 von %L2</translation></message>
<message><source>Events: %L1</source><translation>Ereignisse: %L1</translation></message>
<message><source>Compare with other settings</source><translation>Mit anderen Einstellungen vergleichen</translation></message>
<message><source>Again</source><translation>Erneut</translation></message>
<message><source>With the %1 Mixing Rule</source><translation>Mit der Mischregel %1</translation></message>
<message><source>With Other Settings…</source><translation>Mit anderen Einstellungen…</translation></message>
<message><source>Keep This Run</source><translation>Diesen Lauf behalten</translation></message>
<message><source>Kept %1</source><translation>Behalten %1</translation></message>
<message><source>Drop the Other Runs</source><translation>Andere Läufe verwerfen</translation></message>
<message><source>Export the graph</source><translation>Graph exportieren</translation></message>
<message><source>Picture (*.png)</source><translation>Bild (*.png)</translation></message>
<message><source>Drawing (*.pdf)</source><translation>Zeichnung (*.pdf)</translation></message>
<message><source>Table (*.csv)</source><translation>Tabelle (*.csv)</translation></message>
<message><source>Pick a Graph tool above the map and click a tile (G), a room (Shift+G) or a pipe (Ctrl+Shift+G), or tick a series in the Series panel.
Then press Play to watch it.</source><translation>Wählen Sie über der Karte ein Graph-Werkzeug und klicken Sie auf eine Kachel (G), einen Raum (Shift+G) oder ein Rohr (Ctrl+Shift+G), oder haken Sie im Panel „Reihen“ eine Reihe an.
Klicken Sie dann auf „Abspielen“.</translation></message>
<message><source>Follow</source><translation>Folgen</translation></message>
<message><source>Keep all of the run in view</source><translation>Den ganzen Lauf im Blick behalten</translation></message>
<message><source>Log</source><translation>Log</translation></message>
<message><source>A logarithmic scale for the plot that was last clicked</source><translation>Logarithmische Skala für das zuletzt angeklickte Diagramm</translation></message>
<message><source>Bars</source><translation>Takte</translation></message>
<message><source>Count time in the score's bars</source><translation>Zeit in Takten der Partitur zählen</translation></message>
<message><source>Threshold…</source><translation>Schwelle…</translation></message>
<message><source>Add a line, and see when each curve crosses it</source><translation>Eine Linie hinzufügen und sehen, wann jede Kurve sie kreuzt</translation></message>
<message><source>Compare ▾</source><translation>Vergleich ▾</translation></message>
<message><source>Lay another run over this one</source><translation>Einen anderen Lauf über diesen legen</translation></message>
<message><source>Export…</source><translation>Export…</translation></message>
<message><source>Save the plots as PNG, PDF or CSV</source><translation>Diagramme als PNG, PDF oder CSV speichern</translation></message>
<message><source>Replaying… </source><translation>Wird wiederholt… </translation></message>
<message><source>Click to go there. Shift-click to measure. </source><translation>Klick springt dorthin. Shift-Klick misst. </translation></message>
<message><source>Held</source><translation>Enthalten</translation></message>
<message><source>Gone outside</source><translation>Entwichen</translation></message>
<message><source>Added</source><translation>Zugeführt</translation></message>
<message><source>Burnt</source><translation>Verbrannt</translation></message>
<message><source>Heated</source><translation>Geheizt</translation></message>
<message><source>Imbalance</source><translation>Abweichung</translation></message>
<message><source>bar %1</source><translation>Takt %1</translation></message>
<message><source>Graph</source><translation>Graph</translation></message>
<message><source>Threshold</source><translation>Schwelle</translation></message>
<message><source>Add a threshold line</source><translation>Schwellenlinie hinzufügen</translation></message>
<message><source>&amp;Logarithmic</source><translation>&amp;Logarithmisch</translation></message>
<message><source>Add a &amp;Threshold Line…</source><translation>&amp;Schwellenlinie hinzufügen…</translation></message>
<message><source>Remove the Line at %1</source><translation>Linie bei %1 entfernen</translation></message>
<message><source>Remove the Second &amp;Cursor</source><translation>Zweiten &amp;Cursor entfernen</translation></message>
<message><source>Pin a Second &amp;Cursor Here (Shift-click)</source><translation>Zweiten &amp;Cursor hier setzen (Shift-Klick)</translation></message>
<message><source>&amp;Remove This Plot</source><translation>Dieses Diagramm &amp;entfernen</translation></message>
<message><source>The scenario's text</source><translation>Text des Szenarios</translation></message>
<message><source>Play, poke the station, and press Record. Or open a scenario's .toml file.</source><translation>Abspielen, in die Station eingreifen und auf „Aufzeichnen“ klicken. Oder die .toml-Datei eines Szenarios öffnen.</translation></message>
<message><source>Verdicts</source><translation>Ergebnisse</translation></message>
<message><source>Error</source><translation>Fehler</translation></message>
<message><source>Passed: %1</source><translation>Bestanden: %1</translation></message>
<message><source>Failed: %1</source><translation>Fehlgeschlagen: %1</translation></message>
<message><source>Passed</source><translation>Bestanden</translation></message>
<message><source>Failed</source><translation>Fehlgeschlagen</translation></message>
<message><source>Line %1: %2</source><translation>Zeile %1: %2</translation></message>
<message><source>Untitled scenario</source><translation>Unbenanntes Szenario</translation></message>
<message><source>Running…</source><translation>Läuft…</translation></message>
<message><source>No scenario</source><translation>Kein Szenario</translation></message>
<message><source>Series</source><translation>Reihen</translation></message>
<message><source>Tick it, or drag it onto a plot. Drop it on the time axis for a plot of its own.</source><translation>Anhaken oder auf ein Diagramm ziehen. Ablegen auf der Zeitachse ergibt ein eigenes Diagramm.</translation></message>
<message><source>Station</source><translation>Station</translation></message>
<message><source>Each probe needs a name of its own.</source><translation>Jede Sonde braucht einen eigenen Namen.</translation></message>
<message><source>Probe</source><translation>Sonde</translation></message>
<message><source>Change a probe</source><translation>Sonde ändern</translation></message>
<message><source>Rename</source><translation>Umbenennen</translation></message>
<message><source>Remove</source><translation>Entfernen</translation></message>
<message><source>Threshold times</source><translation>Schwellenzeiten</translation></message>
<message><source>Passes</source><translation>Kreuzt</translation></message>
<message><source>Add a threshold line to a graph to see when each run passes it.</source><translation>Fügen Sie einem Graphen eine Schwellenlinie hinzu, um zu sehen, wann jeder Lauf sie kreuzt.</translation></message>
<message><source>Expect This in the Scenario…</source><translation>Im Szenario erwarten…</translation></message>
<message><source>It must</source><translation>Bedingung</translation></message>
<message><source>Between</source><translation>Zwischen</translation></message>
<message><source>And</source><translation>Und</translation></message>
<message><source>Brush: %1</source><translation>Pinsel: %1</translation></message>
<message><source>Mixed</source><translation>Gemischt</translation></message>
<message><source>Pick on map</source><translation>Auf Karte wählen</translation></message>
<message><source>From %1 to %2 %3</source><translation>Von %1 bis %2 %3</translation></message>
<message><source>Default: %1</source><translation>Standard: %1</translation></message>
<message><source>Reset to default</source><translation>Auf Standard zurücksetzen</translation></message>
<message><source>An Image of Your Own…</source><translation>Eigenes Bild…</translation></message>
<message><source>Choose an image</source><translation>Bild wählen</translation></message>
<message><source>Images (%1)</source><translation>Bilder (%1)</translation></message>
<message><source>Your own image</source><translation>Eigenes Bild</translation></message>
<message><source>Sounds (*.wav *.flac *.ogg *.opus *.mp3)</source><translation>Audiodateien (*.wav *.flac *.ogg *.opus *.mp3)</translation></message>
<message><source>A Sound File…</source><translation>Audiodatei…</translation></message>
<message><source>Choose a sound</source><translation>Klang wählen</translation></message>
<message><source>Listen to the clip</source><translation>Clip anhören</translation></message>
<message><source>Import Sound Files…</source><translation>Audiodateien importieren…</translation></message>
<message><source>Import clips</source><translation>Clips importieren</translation></message>
<message><source>Add a clip</source><translation>Clip hinzufügen</translation></message>
<message><source>Remove the clip</source><translation>Clip entfernen</translation></message>
<message><source>Inspector</source><translation>Inspektor</translation></message>
<message><source>Level</source><translation>Level</translation></message>
<message><source>Custom outside…</source><translation>Eigene Außenwelt…</translation></message>
<message><source>Surround the station with a mixture of your own</source><translation>Die Station mit einem eigenen Gemisch umgeben</translation></message>
<message><source>Click a tile with the Select tool to inspect it.</source><translation>Klicken Sie mit dem Auswahlwerkzeug auf eine Kachel, um sie zu untersuchen.</translation></message>
<message><source>%1 × %2 × %3 tiles. Objects: %L4</source><translation>%1 × %2 × %3 Kacheln. Objekte: %L4</translation></message>
<message><source>Profile</source><translation>Profil</translation></message>
<message><source>Says what this map's SS13 paths mean.</source><translation>Legt fest, was die SS13-Pfade dieser Karte bedeuten.</translation></message>
<message><source>One cell of the outside</source><translation>Eine Zelle der Außenwelt</translation></message>
<message><source>Set the outside</source><translation>Außenwelt festlegen</translation></message>
<message><source>Missing</source><translation>Fehlt</translation></message>
<message><source>Objects</source><translation>Objekte</translation></message>
<message><source>yes</source><translation>ja</translation></message>
<message><source>no</source><translation>nein</translation></message>
<message><source>It acts on the running world, and leaves the level alone.</source><translation>Wirkt auf die laufende Welt und lässt das Level unverändert.</translation></message>
<message><source>Selection</source><translation>Auswahl</translation></message>
<message><source>Drawing stays inside it. The Edit menu copies, turns and flips it, or keeps it as a stamp.</source><translation>Gezeichnet wird nur darin. Das Menü „Bearbeiten“ kopiert, dreht und spiegelt sie oder speichert sie als Stempel.</translation></message>
<message><source>%1 × %2. Tiles: %L3</source><translation>%1 × %2. Kacheln: %L3</translation></message>
<message><source>Objects on this tile</source><translation>Objekte auf dieser Kachel</translation></message>
<message><source>%1 at %2</source><translation>%1 bei %2</translation></message>
<message><source>Area: %1</source><translation>Bereich: %1</translation></message>
<message><source>Traits: %1</source><translation>Merkmale: %1</translation></message>
<message><source>Class</source><translation>Klasse</translation></message>
<message><source>Width</source><translation>Breite</translation></message>
<message><source>Height</source><translation>Höhe</translation></message>
<message><source>Rotation</source><translation>Drehung</translation></message>
<message><source>Properties</source><translation>Eigenschaften</translation></message>
<message><source>Variables</source><translation>Variablen</translation></message>
<message><source>Add a property: name = value</source><translation>Neue Eigenschaft: Name = Wert</translation></message>
<message><source>Add a variable: name = value</source><translation>Neue Variable: Name = Wert</translation></message>
<message><source>Clear it to take the variable away</source><translation>Leeren, um die Variable zu entfernen</translation></message>
<message><source>Drawing stays inside the selection. Escape clears it.</source><translation>Gezeichnet wird nur in der Auswahl. Escape hebt sie auf.</translation></message>
<message><source>Brush</source><translation>Pinsel</translation></message>
<message><source>Drag to paint. Z turns, X and Y flip. Right-click picks; right-drag takes a stamp.</source><translation>Ziehen malt. Z dreht, X und Y spiegeln. Rechtsklick nimmt auf; Ziehen mit rechts erstellt einen Stempel.</translation></message>
<message><source>Eraser</source><translation>Radierer</translation></message>
<message><source>Drag to erase the kind of thing that the palette has chosen. With Ctrl, everything.</source><translation>Ziehen radiert Dinge der Art, die in der Palette gewählt ist. Mit Ctrl alles.</translation></message>
<message><source>Bucket</source><translation>Füllen</translation></message>
<message><source>Click to fill joined tiles that are alike, or a room with gas or a trait. Shift fills the selection.</source><translation>Klick füllt gleiche verbundene Kacheln, oder einen Raum mit Gas oder einem Merkmal. Shift füllt die Auswahl.</translation></message>
<message><source>Picker</source><translation>Pipette</translation></message>
<message><source>Click to paint with what is there. Shift swaps between the tile and its object.</source><translation>Klick nimmt auf, was dort liegt. Shift wechselt zwischen der Kachel und ihrem Objekt.</translation></message>
<message><source>Line</source><translation>Linie</translation></message>
<message><source>Drag to paint an airtight line.</source><translation>Ziehen malt eine luftdichte Linie.</translation></message>
<message><source>Rectangle</source><translation>Rechteck</translation></message>
<message><source>Drag to fill a rectangle. Shift makes it square.</source><translation>Ziehen füllt ein Rechteck. Mit Shift ein Quadrat.</translation></message>
<message><source>Ellipse</source><translation>Ellipse</translation></message>
<message><source>Drag to fill an ellipse. Shift makes it round.</source><translation>Ziehen füllt eine Ellipse. Mit Shift einen Kreis.</translation></message>
<message><source>Map</source><translation>Karte</translation></message>
<message><source>Select objects</source><translation>Objekte auswählen</translation></message>
<message><source>Click to inspect; again for the next in the stack. Drag to select many, or to move. Shift adds.</source><translation>Klick untersucht; erneut für das nächste im Stapel. Ziehen wählt mehrere aus oder verschiebt. Shift fügt hinzu.</translation></message>
<message><source>Select a rectangle</source><translation>Rechteck auswählen</translation></message>
<message><source>Drag to select tiles, or to move them. Shift adds, and Ctrl takes away.</source><translation>Ziehen wählt Kacheln aus oder verschiebt sie. Shift fügt hinzu, Ctrl zieht ab.</translation></message>
<message><source>Magic wand</source><translation>Zauberstab</translation></message>
<message><source>Click to select joined tiles that are alike. Shift adds, and Ctrl takes away.</source><translation>Klick wählt gleiche verbundene Kacheln aus. Shift fügt hinzu, Ctrl zieht ab.</translation></message>
<message><source>Select the same tile</source><translation>Gleiche Kacheln auswählen</translation></message>
<message><source>Click to select all such tiles on the deck. Shift adds, and Ctrl takes away.</source><translation>Klick wählt alle solchen Kacheln des Decks aus. Shift fügt hinzu, Ctrl zieht ab.</translation></message>
<message><source>Room</source><translation>Raum</translation></message>
<message><source>Drag from corner to corner to lay walls, a floor and air.</source><translation>Ziehen von Ecke zu Ecke legt Wände, Boden und Luft an.</translation></message>
<message><source>Pipe</source><translation>Rohr</translation></message>
<message><source>Drag to lay a run. Start on a pipe or machine to go on in its layer and colour.</source><translation>Ziehen verlegt eine Leitung. Beginnen Sie auf einem Rohr oder einer Maschine, um Ebene und Farbe zu übernehmen.</translation></message>
<message><source>Thin window</source><translation>Dünnes Fenster</translation></message>
<message><source>Click near an edge of a tile, or drag along it.</source><translation>Klicken Sie nahe an eine Kachelkante oder ziehen Sie daran entlang.</translation></message>
<message><source>Area</source><translation>Bereich</translation></message>
<message><source>Click a room, or drag a rectangle, to name it. Right-click picks an area.</source><translation>Zum Benennen einen Raum anklicken oder ein Rechteck aufziehen. Rechtsklick nimmt einen Bereich auf.</translation></message>
<message><source>Name the area</source><translation>Bereich benennen</translation></message>
<message><source>Name</source><translation>Name</translation></message>
<message><source>The path of an area is like /area/station/chapel.</source><translation>Der Pfad eines Bereichs lautet etwa /area/station/chapel.</translation></message>
<message><source>Trait brush</source><translation>Merkmalpinsel</translation></message>
<message><source>Drag to paint the trait on tiles; with Shift, on objects. The right button erases it.</source><translation>Ziehen malt das Merkmal auf Kacheln, mit Shift auf Objekte. Die rechte Maustaste entfernt es.</translation></message>
<message><source>current</source><translation>aktuell</translation></message>
<message><source>buffering</source><translation>puffert</translation></message>
<message><source>flagged</source><translation>markiert</translation></message>
<message><source>%1, %2
Updates: %3</source><translation>%1, %2
Aktualisierungen: %3</translation></message>
<message><source>Unwatched</source><translation>Unbeobachtet</translation></message>
<message><source>Watched</source><translation>Beobachtet</translation></message>
<message><source>Walk</source><translation>Gehen</translation></message>
<message><source>Arrow keys walk, and Page Up and Down climb at openings. Click to jump. C checks the ambience.</source><translation>Pfeiltasten gehen, Page Up und Down klettern an Öffnungen. Klick springt. C prüft das Ambiente.</translation></message>
<message><source>Click a tile to start walking there.</source><translation>Klicken Sie auf eine Kachel, um dort loszugehen.</translation></message>
<message><source>AI eye</source><translation>KI-Auge</translation></message>
<message><source>Arrow keys fly through walls. Click to jump. Static is where no camera sees.</source><translation>Pfeiltasten fliegen durch Wände. Klick springt. Wo keine Kamera hinsieht, rauscht das Bild.</translation></message>
<message><source>There is nothing loose there. Try a crate, a barrel or a cart.</source><translation>Dort ist nichts Loses. Versuchen Sie eine Kiste, ein Fass oder einen Wagen.</translation></message>
<message><source>There is no pipe on that tile.</source><translation>Auf dieser Kachel ist kein Rohr.</translation></message>
<message><source>There is no air to graph there. Click inside a room.</source><translation>Dort ist keine Luft für einen Graphen. Klicken Sie in einen Raum.</translation></message>
<message><source>Breach</source><translation>Leck</translation></message>
<message><source>Click or drag to open tiles to the outside. Stop undoes it.</source><translation>Klicken oder Ziehen öffnet Kacheln nach außen. Stopp macht es rückgängig.</translation></message>
<message><source>Spark</source><translation>Funke</translation></message>
<message><source>Click where there are volatiles and oxygen to light them.</source><translation>Klicken Sie auf eine Stelle mit Brenngas und Sauerstoff, um sie zu entzünden.</translation></message>
<message><source>Drag</source><translation>Ziehen</translation></message>
<message><source>Drag a crate, barrel or construction about, or throw it. Stop undoes it.</source><translation>Ziehen oder werfen Sie eine Kiste, ein Fass oder eine Konstruktion. Stopp macht es rückgängig.</translation></message>
<message><source>Graph tile</source><translation>Kachelgraph</translation></message>
<message><source>Click a tile to graph its air. Click it again to stop.</source><translation>Klick auf eine Kachel zeigt ihre Luft im Graphen. Ein weiterer Klick beendet das.</translation></message>
<message><source>Tile</source><translation>Kachel</translation></message>
<message><source>Graph room</source><translation>Raumgraph</translation></message>
<message><source>Click in a room to graph all its air. With Shift, its named area.</source><translation>Klick in einen Raum zeigt dessen gesamte Luft im Graphen. Mit Shift die seines benannten Bereichs.</translation></message>
<message><source>Graph pipe</source><translation>Rohrgraph</translation></message>
<message><source>Click a pipe to graph its network.</source><translation>Klick auf ein Rohr zeigt sein Netz im Graphen.</translation></message>
<message><source>The odds of each config</source><translation>Chancen jeder Konfiguration</translation></message>
<message><source>Heard at %1: %2</source><translation>Zu hören bei %1: %2</translation></message>
<message><source>Priority %1</source><translation>Priorität %1</translation></message>
<message><source>Select a tile to see what plays there.</source><translation>Wählen Sie eine Kachel aus, um zu sehen, was dort erklingt.</translation></message>
<message><source>Nothing plays at %1.</source><translation>Bei %1 erklingt nichts.</translation></message>
<message><source>The odds at %1.</source><translation>Die Chancen bei %1.</translation></message>
<message><source>Click one to follow them with the eye</source><translation>Anklicken, um mit dem Auge zu folgen</translation></message>
<message><source>Mobs in sight</source><translation>Lebewesen in Sicht</translation></message>
<message><source>Coverage by area</source><translation>Abdeckung nach Bereich</translation></message>
<message><source>Show chunks</source><translation>Chunks zeigen</translation></message>
<message><source>The state of each chunk of the camera network, and how often it has updated</source><translation>Der Zustand jedes Chunks im Kameranetz und wie oft er aktualisiert wurde</translation></message>
<message><source>The network that the eye uses</source><translation>Das Netz, das das Auge nutzt</translation></message>
<message><source>In no area</source><translation>In keinem Bereich</translation></message>
<message><source>%L1 of %L2</source><translation>%L1 von %L2</translation></message>
<message><source>All networks</source><translation>Alle Netze</translation></message>
<message><source>Tiles: %L1, the first at %2</source><translation>Kacheln: %L1, die erste bei %2</translation></message>
<message><source>An object at %1</source><translation>Ein Objekt bei %1</translation></message>
<message><source>More objects: %L1</source><translation>Weitere Objekte: %L1</translation></message>
<message><source>Catalogue</source><translation>Katalog</translation></message>
<message><source>Tile kinds</source><translation>Kachelarten</translation></message>
<message><source>Object types</source><translation>Objekttypen</translation></message>
<message><source>Traits</source><translation>Merkmale</translation></message>
<message><source>Mixtures</source><translation>Gemische</translation></message>
<message><source>Ambience</source><translation>Ambiente</translation></message>
<message><source>Game actions</source><translation>Spielaktionen</translation></message>
<message><source>Materials</source><translation>Materialien</translation></message>
<message><source>Audio materials</source><translation>Klangmaterialien</translation></message>
<message><source>Close</source><translation>Schließen</translation></message>
<message><source>Entries</source><translation>Einträge</translation></message>
<message><source>Add an entry</source><translation>Eintrag hinzufügen</translation></message>
<message><source>New</source><translation>Neu</translation></message>
<message><source>Add a copy of this entry</source><translation>Kopie dieses Eintrags hinzufügen</translation></message>
<message><source>Copy</source><translation>Kopieren</translation></message>
<message><source>Built in, as "%1". A change makes a copy that takes its place.</source><translation>Integriert als „%1“. Eine Änderung erzeugt eine Kopie, die den Eintrag ersetzt.</translation></message>
<message><source>Kept in the shared catalogue.</source><translation>Im gemeinsamen Katalog gespeichert.</translation></message>
<message><source>Kept in this level.</source><translation>In diesem Level gespeichert.</translation></message>
<message><source>Revert</source><translation>Zurücksetzen</translation></message>
<message><source>Delete</source><translation>Löschen</translation></message>
<message><source>That brings a field with the name of one of this type's own. Remove that field first.</source><translation>Das bringt ein Feld mit, das wie ein eigenes Feld dieses Typs heißt. Entfernen Sie dieses zuerst.</translation></message>
<message><source>Set %1 of %2</source><translation>%1 von %2 festlegen</translation></message>
<message><source>Rename %1</source><translation>%1 umbenennen</translation></message>
<message><source>What is it called?</source><translation>Wie lautet der Name?</translation></message>
<message><source>Add %1</source><translation>%1 hinzufügen</translation></message>
<message><source>%1 is in use, so it was not deleted:

%2

Find can replace or delete its uses.</source><translation>%1 wird verwendet und wurde daher nicht gelöscht:

%2

Mit „Suchen“ lassen sich die Vorkommen ersetzen oder löschen.</translation></message>
<message><source>This level does not use %1. Other levels that share the catalogue will not open if they do. Delete it?</source><translation>Dieses Level verwendet %1 nicht. Andere Level mit demselben Katalog lassen sich nicht mehr öffnen, falls sie den Eintrag verwenden. Löschen?</translation></message>
<message><source>Delete %1</source><translation>%1 löschen</translation></message>
<message><source>Add a deck</source><translation>Deck hinzufügen</translation></message>
<message><source>Remove a deck</source><translation>Deck entfernen</translation></message>
<message><source>Move a deck</source><translation>Deck verschieben</translation></message>
<message><source>Decks</source><translation>Decks</translation></message>
<message><source>Double-click a deck to name it</source><translation>Doppelklick auf ein Deck benennt es</translation></message>
<message><source>Add a deck above this one</source><translation>Deck über diesem hinzufügen</translation></message>
<message><source>Move this deck up</source><translation>Dieses Deck nach oben</translation></message>
<message><source>Move this deck down</source><translation>Dieses Deck nach unten</translation></message>
<message><source>Remove this deck</source><translation>Dieses Deck entfernen</translation></message>
<message><source>Name a deck</source><translation>Deck benennen</translation></message>
<message><source>Deck %1</source><translation>Deck %1</translation></message>
<message><source>Find by</source><translation>Suchen nach</translation></message>
<message><source>Type</source><translation>Typ</translation></message>
<message><source>Trait</source><translation>Merkmal</translation></message>
<message><source>Field</source><translation>Feld</translation></message>
<message><source>Find</source><translation>Suchen</translation></message>
<message><source>Replace with</source><translation>Ersetzen durch</translation></message>
<message><source>What was found</source><translation>Suchergebnisse</translation></message>
<message><source>Replace all</source><translation>Alle ersetzen</translation></message>
<message><source>Select all</source><translation>Alle wählen</translation></message>
<message><source>Delete all</source><translation>Alle löschen</translation></message>
<message><source>door, or /obj/machinery</source><translation>door oder /obj/machinery</translation></message>
<message><source>holy</source><translation>holy</translation></message>
<message><source>Part of a name</source><translation>Teil eines Namens</translation></message>
<message><source>open = true</source><translation>open = true</translation></message>
<message><source>Another type</source><translation>Anderer Typ</translation></message>
<message><source>Another trait</source><translation>Anderes Merkmal</translation></message>
<message><source>Another name</source><translation>Anderer Name</translation></message>
<message><source>Another value</source><translation>Anderer Wert</translation></message>
<message><source>Objects: %L1. Tiles: %L2.</source><translation>Objekte: %L1. Kacheln: %L2.</translation></message>
<message><source>Text in quotes must match whole.</source><translation>Text in Anführungszeichen muss ganz übereinstimmen.</translation></message>
<message><source>Tiles: %L1</source><translation>Kacheln: %L1</translation></message>
<message><source>Painted on tiles</source><translation>Auf Kacheln gemalt</translation></message>
<message><source>Findings</source><translation>Befunde</translation></message>
<message><source>An accepted finding is intended, and is no longer reported</source><translation>Ein akzeptierter Befund ist beabsichtigt und wird nicht mehr gemeldet</translation></message>
<message><source>Accepted: %1</source><translation>Akzeptiert: %1</translation></message>
<message><source>Fix</source><translation>Beheben</translation></message>
<message><source>Report it again</source><translation>Wieder melden</translation></message>
<message><source>Accept</source><translation>Akzeptieren</translation></message>
<message><source>Nothing is wrong. Leaks, loose pipes and blind rooms are listed here as you edit.</source><translation>Alles in Ordnung. Lecks, lose Rohre und unüberwachte Räume erscheinen hier beim Bearbeiten.</translation></message>
<message><source>Checking…</source><translation>Wird geprüft…</translation></message>
<message><source>Accepted (%1)</source><translation>Akzeptiert (%1)</translation></message>
<message><source>Findings (%L1)</source><translation>Befunde (%L1)</translation></message>
<message><source>Undo history</source><translation>Bearbeitungsverlauf</translation></message>
<message><source>As it was opened</source><translation>Wie beim Öffnen</translation></message>
<message><source>Layers</source><translation>Ebenen</translation></message>
<message><source>Hide a type or /path</source><translation>Typ oder /Pfad ausblenden</translation></message>
<message><source>Name a layer</source><translation>Ebene benennen</translation></message>
<message><source>Layer of Tiles</source><translation>Kachelebene</translation></message>
<message><source>Layer of Objects</source><translation>Objektebene</translation></message>
<message><source>Add a layer</source><translation>Ebene hinzufügen</translation></message>
<message><source>Move this layer up</source><translation>Diese Ebene nach oben</translation></message>
<message><source>Move this layer down</source><translation>Diese Ebene nach unten</translation></message>
<message><source>Remove this layer, with all that is on it</source><translation>Diese Ebene samt Inhalt entfernen</translation></message>
<message><source>Hide or show a layer</source><translation>Ebene aus- oder einblenden</translation></message>
<message><source>Lock or unlock a layer</source><translation>Ebene sperren oder entsperren</translation></message>
<message><source>Give a name from the palette, or a path such as /obj/structure/cable.</source><translation>Geben Sie einen Namen aus der Palette oder einen Pfad wie /obj/structure/cable an.</translation></message>
<message><source>Layer %1</source><translation>Ebene %1</translation></message>
<message><source>Move a layer</source><translation>Ebene verschieben</translation></message>
<message><source>Remove the layers of that group first.</source><translation>Entfernen Sie zuerst die Ebenen dieser Gruppe.</translation></message>
<message><source>A level needs a layer of tiles and a layer of objects.</source><translation>Ein Level braucht eine Kachelebene und eine Objektebene.</translation></message>
<message><source>Remove a layer</source><translation>Ebene entfernen</translation></message>
<message><source>Hide</source><translation>Ausblenden</translation></message>
<message><source>Show</source><translation>Einblenden</translation></message>
<message><source>Lock or unlock</source><translation>Sperren oder entsperren</translation></message>
<message><source>Minimap</source><translation>Minikarte</translation></message>
<message><source>Fields, and their defaults</source><translation>Felder und ihre Standardwerte</translation></message>
<message><source>Add a field for your own game to read</source><translation>Ein Feld hinzufügen, das Ihr eigenes Spiel liest</translation></message>
<message><source>Add a field</source><translation>Feld hinzufügen</translation></message>
<message><source>Remove a field, and its values</source><translation>Feld samt Werten entfernen</translation></message>
<message><source>Set the default of %1</source><translation>Standardwert von %1 festlegen</translation></message>
<message><source>Remove the field %1</source><translation>Feld %1 entfernen</translation></message>
<message><source>Give it a name of letters, digits and _.</source><translation>Geben Sie einen Namen aus Buchstaben, Ziffern und _ an.</translation></message>
<message><source>It has a field of that name already.</source><translation>Ein Feld dieses Namens gibt es bereits.</translation></message>
<message><source>No number lies in that range.</source><translation>In diesem Bereich liegt keine Zahl.</translation></message>
<message><source>New field</source><translation>Neues Feld</translation></message>
<message><source>Search the palette</source><translation>Palette durchsuchen</translation></message>
<message><source>Palette</source><translation>Palette</translation></message>
<message><source>Edit the catalogue…</source><translation>Katalog bearbeiten…</translation></message>
<message><source>Search, or type a /path</source><translation>Suchen oder /Pfad eingeben</translation></message>
<message><source>Search</source><translation>Suchen</translation></message>
<message><source>Typed path</source><translation>Eingegebener Pfad</translation></message>
<message><source>Tiles</source><translation>Kacheln</translation></message>
<message><source>Starting gas</source><translation>Anfangsgas</translation></message>
<message><source>Named areas</source><translation>Benannte Bereiche</translation></message>
<message><source>Stamps</source><translation>Stempel</translation></message>
<message><source>This map's tiles</source><translation>Kacheln dieser Karte</translation></message>
<message><source>This map's objects</source><translation>Objekte dieser Karte</translation></message>
<message><source>Edit in the Catalogue…</source><translation>Im Katalog bearbeiten…</translation></message>
<message><source>Find on the Map</source><translation>Auf der Karte suchen</translation></message>
<message><source>Hide on the Map</source><translation>Auf der Karte ausblenden</translation></message>
<message><source>Delete the Stamp…</source><translation>Stempel löschen…</translation></message>
<message><source>Delete the stamp %1? This cannot be undone.</source><translation>Den Stempel %1 löschen? Das lässt sich nicht rückgängig machen.</translation></message>
<message><source>Nothing in the palette has that name.</source><translation>Nichts in der Palette hat diesen Namen.</translation></message>
<message><source>Catalogues (*.json)</source><translation>Kataloge (*.json)</translation></message>
<message><source>New shared catalogue</source><translation>Neuer gemeinsamer Katalog</translation></message>
<message><source>Share the catalogue</source><translation>Katalog teilen</translation></message>
<message><source>Use a shared catalogue</source><translation>Gemeinsamen Katalog verwenden</translation></message>
<message><source>Share</source><translation>Teilen</translation></message>
<message><source>Move to a New Shared File…</source><translation>In neue gemeinsame Datei verschieben…</translation></message>
<message><source>Use a Shared File…</source><translation>Gemeinsame Datei verwenden…</translation></message>
<message><source>Stop Sharing</source><translation>Nicht mehr teilen</translation></message>
<message><source>Stop sharing the catalogue</source><translation>Katalog nicht mehr teilen</translation></message>
<message><source>Shared in %1, which is saved with the level.</source><translation>Geteilt in %1; die Datei wird mit dem Level gespeichert.</translation></message>
<message><source>Your entries are kept in this level alone.</source><translation>Ihre Einträge werden nur in diesem Level gespeichert.</translation></message>
<message><source>Tileset</source><translation>Kachelsatz</translation></message>
<message><source>Several things</source><translation>Verschiedenes</translation></message>
<message><source>The picked tiles stand for</source><translation>Gewählte Kacheln stehen für</translation></message>
<message><source>Scenery</source><translation>Kulisse</translation></message>
<message><source>Open a Tiled map to see its tilesets here.</source><translation>Öffnen Sie eine Tiled-Karte, um hier ihre Kachelsätze zu sehen.</translation></message>
<message><source>Pick tiles above</source><translation>Oben Kacheln wählen</translation></message>
<message><source>Say what tiles stand for</source><translation>Bedeutung von Kacheln festlegen</translation></message>
<message><source>Paint them as objects</source><translation>Als Objekte malen</translation></message>
<message><source>This run</source><translation>Dieser Lauf</translation></message>
<message><source>, before an edit</source><translation>, vor einer Änderung</translation></message>
<message><source>, with other pokes</source><translation>, mit anderen Eingriffen</translation></message>
<message><source>Before the edit</source><translation>Vor der Änderung</translation></message>
<message><source>%1: a firelock opened at %2</source><translation>%1: Brandschott bei %2 geöffnet</translation></message>
<message><source>%1: a firelock shut at %2</source><translation>%1: Brandschott bei %2 geschlossen</translation></message>
<message><source>%1: something broke at %2</source><translation>%1: bei %2 ist etwas zerbrochen</translation></message>
<message><source>%1: a pipe burst at %2</source><translation>%1: Rohr bei %2 geplatzt</translation></message>
<message><source>%1: fire broke out at %2</source><translation>%1: Feuer bei %2 ausgebrochen</translation></message>
<message><source>Untitled.toml</source><translation>Unbenannt.toml</translation></message>
<message><source>Add the scenario's probes</source><translation>Sonden des Szenarios hinzufügen</translation></message>
<message><source>logarithmic</source><translation>logarithmisch</translation></message>
<message><source>linear</source><translation>linear</translation></message>
<message><source>%1 tile</source><translation>Kachel: %1</translation></message>
<message><source>%1 object</source><translation>Objekt: %1</translation></message>
<message><source>Holds air</source><translation>Enthält Luft</translation></message>
<message><source>Solid</source><translation>Massiv</translation></message>
<message><source>Door or window</source><translation>Tür oder Fenster</translation></message>
<message><source>Outside</source><translation>Außenwelt</translation></message>
<message><source>Not marked: a floor</source><translation>Ohne Angabe: Boden</translation></message>
<message><source>Custom</source><translation>Eigenes</translation></message>
<message><source>As the tile says</source><translation>Wie von der Kachel vorgegeben</translation></message>
<message><source>Each area has a colour of its own</source><translation>Jeder Bereich hat eine eigene Farbe</translation></message>
<message><source>Areas</source><translation>Bereiche</translation></message>
<message><source>Painted gas</source><translation>Gemaltes Gas</translation></message>
<message><source>Walls and floors</source><translation>Wände und Böden</translation></message>
<message><source>Pressure</source><translation>Druck</translation></message>
<message><source>Temperature</source><translation>Temperatur</translation></message>
<message><source>Breathable</source><translation>Atembar</translation></message>
<message><source>Oxygen &lt; 16 kPa</source><translation>Sauerstoff &lt; 16 kPa</translation></message>
<message><source>Below −10 °C</source><translation>Unter −10 °C</translation></message>
<message><source>Above 50 °C</source><translation>Über 50 °C</translation></message>
<message><source>Wind</source><translation>Wind</translation></message>
<message><source>Fire</source><translation>Feuer</translation></message>
<message><source>A spark would light it</source><translation>Ein Funke würde es entzünden</translation></message>
<message><source>Pipe pressure</source><translation>Rohrdruck</translation></message>
<message><source>Rooms</source><translation>Räume</translation></message>
<message><source>Air can pass between tiles that touch and match</source><translation>Zwischen angrenzenden Kacheln gleicher Farbe kann Luft strömen</translation></message>
<message><source>Awake regions</source><translation>Aktive Regionen</translation></message>
<message><source>Being mixed</source><translation>Wird gemischt</translation></message>
<message><source>Asleep</source><translation>Inaktiv</translation></message>
<message><source>Contacts</source><translation>Kontakte</translation></message>
<message><source>Impact</source><translation>Aufprall</translation></message>
<message><source>Slide</source><translation>Gleiten</translation></message>
<message><source>Roll</source><translation>Rollen</translation></message>
<message><source>At rest</source><translation>In Ruhe</translation></message>
<message><source>Attachment</source><translation>Verbindung</translation></message>
<message><source>Damaged</source><translation>Beschädigt</translation></message>
<message><source>Half broken</source><translation>Halb zerbrochen</translation></message>
<message><source>Silent</source><translation>Still</translation></message>
<message><source>Pale: painted</source><translation>Blass: gemalt</translation></message>
<message><source>Camera coverage</source><translation>Kameraabdeckung</translation></message>
<message><source>Blind</source><translation>Unüberwacht</translation></message>
<message><source>One camera</source><translation>Eine Kamera</translation></message>
<message><source>Several</source><translation>Mehrere</translation></message>
<message><source>Type any part of a command</source><translation>Teil eines Befehls eingeben</translation></message>
<message><source>Search the commands</source><translation>Befehle durchsuchen</translation></message>
<message><source>Commands</source><translation>Befehle</translation></message>
<message><source>Taken from %1.</source><translation>Übernommen von %1.</translation></message>
<message><source>Run a command</source><translation>Befehl ausführen</translation></message>
<message><source>Shortcuts</source><translation>Tastenkürzel</translation></message>
<message><source>New shortcut</source><translation>Neues Tastenkürzel</translation></message>
<message><source>Choose a command, click the box, and press its new keys.</source><translation>Wählen Sie einen Befehl, klicken Sie in das Feld und drücken Sie die neuen Tasten.</translation></message>
<message><source>The map needs that key.</source><translation>Die Karte braucht diese Taste.</translation></message>
<message><source>Clear</source><translation>Leeren</translation></message>
<message><source>Reset</source><translation>Zurücksetzen</translation></message>
<message><source>Reset all</source><translation>Alle zurücksetzen</translation></message>
<message><source>&amp;Undo</source><translation>&amp;Rückgängig</translation></message>
<message><source>&amp;Redo</source><translation>&amp;Wiederherstellen</translation></message>
<message><source>&amp;Undo %1</source><translation>&amp;Rückgängig: %1</translation></message>
<message><source>&amp;Redo %1</source><translation>&amp;Wiederherstellen: %1</translation></message>
<message><source>Keep as a stamp</source><translation>Als Stempel speichern</translation></message>
<message><source>Cu&amp;t</source><translation>A&amp;usschneiden</translation></message>
<message><source>&amp;Copy</source><translation>&amp;Kopieren</translation></message>
<message><source>&amp;Paste</source><translation>&amp;Einfügen</translation></message>
<message><source>Paste &amp;in Place</source><translation>An &amp;gleicher Stelle einfügen</translation></message>
<message><source>Dup&amp;licate</source><translation>&amp;Duplizieren</translation></message>
<message><source>&amp;Delete</source><translation>&amp;Löschen</translation></message>
<message><source>&amp;Keep as a Stamp…</source><translation>Als Ste&amp;mpel speichern…</translation></message>
<message><source>Turn Ri&amp;ght</source><translation>Nach re&amp;chts drehen</translation></message>
<message><source>Turn L&amp;eft</source><translation>Nach l&amp;inks drehen</translation></message>
<message><source>Flip &amp;Horizontally</source><translation>&amp;Horizontal spiegeln</translation></message>
<message><source>Flip &amp;Vertically</source><translation>&amp;Vertikal spiegeln</translation></message>
<message><source>Select &amp;All</source><translation>&amp;Alles auswählen</translation></message>
<message><source>Select &amp;None</source><translation>&amp;Nichts auswählen</translation></message>
<message><source>Invert the &amp;Selection</source><translation>Au&amp;swahl umkehren</translation></message>
<message><source>Opening %1…</source><translation>%1 wird geöffnet…</translation></message>
<message><source>%1 could not be opened.</source><translation>%1 konnte nicht geöffnet werden.</translation></message>
<message><source>Levels and scenarios (*.bulkhead *.dmm *.DMM *.tmx *.TMX *.tmj *.TMJ *.json *.toml);;All files (*)</source><translation>Level und Szenarien (*.bulkhead *.dmm *.DMM *.tmx *.TMX *.tmj *.TMJ *.json *.toml);;Alle Dateien (*)</translation></message>
<message><source>Open</source><translation>Öffnen</translation></message>
<message><source>Save As</source><translation>Speichern unter</translation></message>
<message><source>Bulkhead level (*.bulkhead)</source><translation>Bulkhead-Level (*.bulkhead)</translation></message>
<message><source>SS13 map (*.dmm)</source><translation>SS13-Karte (*.dmm)</translation></message>
<message><source>Tiled map (*.tmx)</source><translation>Tiled-Karte (*.tmx)</translation></message>
<message><source>Tiled JSON map (*.tmj *.json)</source><translation>Tiled-JSON-Karte (*.tmj *.json)</translation></message>
<message><source>%1 is open in another tab. Close that first.</source><translation>%1 ist in einem anderen Tab geöffnet. Schließen Sie diesen zuerst.</translation></message>
<message><source>Another program has changed %1 since it was opened here. Overwrite those changes?</source><translation>Ein anderes Programm hat %1 seit dem Öffnen geändert. Diese Änderungen überschreiben?</translation></message>
<message><source>The shared catalogue %1 has changed since it was read here. Where both have an entry, keep this one?</source><translation>Der gemeinsame Katalog %1 wurde seit dem Einlesen geändert. Bei Einträgen, die in beiden vorkommen, die hiesige Fassung behalten?</translation></message>
<message><source>The shared catalogue was not saved, and so nor was the level.</source><translation>Der gemeinsame Katalog wurde nicht gespeichert und daher auch das Level nicht.</translation></message>
<message><source>Follow the shared catalogue</source><translation>Gemeinsamen Katalog übernehmen</translation></message>
<message><source>Saving %1…</source><translation>%1 wird gespeichert…</translation></message>
<message><source>%1 was not saved. The file is as it was, and your changes are still here.</source><translation>%1 wurde nicht gespeichert. Die Datei ist unverändert, und Ihre Änderungen sind noch da.</translation></message>
<message><source>Saved %1, and what it cannot hold in %1.extras</source><translation>%1 gespeichert; was das Format nicht aufnehmen kann, steht in %1.extras</translation></message>
<message><source>Saved %1</source><translation>%1 gespeichert</translation></message>
<message><source>Save your changes to %1?</source><translation>Änderungen an %1 speichern?</translation></message>
<message><source>Resize the level</source><translation>Levelgröße ändern</translation></message>
<message><source>Resize</source><translation>Größe ändern</translation></message>
<message><source>Objects that were cut off: %L1</source><translation>Abgeschnittene Objekte: %L1</translation></message>
<message><source>Crop</source><translation>Zuschneiden</translation></message>
<message><source>x, y, deck</source><translation>x, y, Deck</translation></message>
<message><source>Go to</source><translation>Gehe zu</translation></message>
<message><source>&amp;Go to a Tile…</source><translation>&amp;Gehe zu Kachel…</translation></message>
<message><source>&amp;Add a Deck Above</source><translation>Deck darüber &amp;hinzufügen</translation></message>
<message><source>Re&amp;move This Deck</source><translation>Dieses Deck &amp;entfernen</translation></message>
<message><source>Move This Deck &amp;Up</source><translation>Dieses Deck nach &amp;oben</translation></message>
<message><source>Move This Deck &amp;Down</source><translation>Dieses Deck nach &amp;unten</translation></message>
<message><source>&amp;Resize…</source><translation>G&amp;röße ändern…</translation></message>
<message><source>Crop to the &amp;Selection</source><translation>Auf &amp;Auswahl zuschneiden</translation></message>
<message><source>Crop Away &amp;Empty Space</source><translation>&amp;Leeren Rand abschneiden</translation></message>
<message><source>Main</source><translation>Hauptleiste</translation></message>
<message><source>&amp;File</source><translation>&amp;Datei</translation></message>
<message><source>&amp;Edit</source><translation>&amp;Bearbeiten</translation></message>
<message><source>&amp;View</source><translation>&amp;Ansicht</translation></message>
<message><source>&amp;Level</source><translation>&amp;Level</translation></message>
<message><source>&amp;Score</source><translation>&amp;Partitur</translation></message>
<message><source>&amp;Tools</source><translation>&amp;Werkzeuge</translation></message>
<message><source>&amp;Run</source><translation>A&amp;usführen</translation></message>
<message><source>&amp;Help</source><translation>&amp;Hilfe</translation></message>
<message><source>&amp;New…</source><translation>&amp;Neu…</translation></message>
<message><source>&amp;Open…</source><translation>Ö&amp;ffnen…</translation></message>
<message><source>Open &amp;Recent</source><translation>&amp;Zuletzt geöffnet</translation></message>
<message><source>Open the &amp;Demo Station</source><translation>&amp;Demostation öffnen</translation></message>
<message><source>&amp;Save</source><translation>&amp;Speichern</translation></message>
<message><source>Save &amp;As…</source><translation>Speichern &amp;unter…</translation></message>
<message><source>Keep as a &amp;Template…</source><translation>Als &amp;Vorlage speichern…</translation></message>
<message><source>&amp;Close</source><translation>S&amp;chließen</translation></message>
<message><source>&amp;Quit</source><translation>&amp;Beenden</translation></message>
<message><source>Welcome</source><translation>Willkommen</translation></message>
<message><source>&amp;Welcome</source><translation>&amp;Willkommen</translation></message>
<message><source>Find a &amp;Command…</source><translation>&amp;Befehl suchen…</translation></message>
<message><source>&amp;Shortcuts…</source><translation>&amp;Tastenkürzel…</translation></message>
<message><source>&amp;About Bulkhead</source><translation>Über B&amp;ulkhead</translation></message>
<message><source>Free software under the GNU General Public License, version 3 or later. Its simulation, simcore, is under the MIT licence. The translations are by a language model.</source><translation>Freie Software unter der GNU General Public License, Version 3 oder neuer. Die Simulation, simcore, steht unter der MIT-Lizenz. Die Übersetzungen stammen von einem Sprachmodell.</translation></message>
<message><source>History</source><translation>Verlauf</translation></message>
<message><source>&amp;Find and Replace</source><translation>Suchen und erset&amp;zen</translation></message>
<message><source>&amp;Catalogue…</source><translation>&amp;Katalog…</translation></message>
<message><source>Graph the Le&amp;dger</source><translation>&amp;Bilanz als Graph</translation></message>
<message><source>Tilesets</source><translation>Kachelsätze</translation></message>
<message><source>Sc&amp;enario</source><translation>S&amp;zenario</translation></message>
<message><source>Re&amp;cord This Run's Pokes in the Scenario</source><translation>&amp;Eingriffe dieses Laufs im Szenario aufzeichnen</translation></message>
<message><source>Record</source><translation>Aufzeichnen</translation></message>
<message><source>&amp;Run the Scenario</source><translation>Szenario &amp;ausführen</translation></message>
<message><source>Run</source><translation>Ausführen</translation></message>
<message><source>&amp;Save the Scenario</source><translation>Szenario &amp;speichern</translation></message>
<message><source>Save</source><translation>Speichern</translation></message>
<message><source>C&amp;lose the Scenario</source><translation>Szenario s&amp;chließen</translation></message>
<message><source>Save the Scenario &amp;As…</source><translation>Szenario speichern &amp;unter…</translation></message>
<message><source>Scenario</source><translation>Szenario</translation></message>
<message><source>Thresholds</source><translation>Schwellen</translation></message>
<message><source>Score</source><translation>Partitur</translation></message>
<message><source>&amp;Check the Ambience Now</source><translation>Ambiente &amp;jetzt prüfen</translation></message>
<message><source>Check now</source><translation>Jetzt prüfen</translation></message>
<message><source>Am&amp;bience Configs…</source><translation>Am&amp;biente-Konfigurationen…</translation></message>
<message><source>Configs</source><translation>Konfigurationen</translation></message>
<message><source>Suggest Ca&amp;meras</source><translation>Ka&amp;meras vorschlagen</translation></message>
<message><source>Suggest cameras</source><translation>Kameras vorschlagen</translation></message>
<message><source>Show on map</source><translation>Auf Karte zeigen</translation></message>
<message><source>Cameras</source><translation>Kameras</translation></message>
<message><source>There is no sound device, so the score plays in silence.</source><translation>Es gibt kein Audiogerät, daher läuft die Partitur ohne Ton.</translation></message>
<message><source>Random Mode</source><translation>Zufallsmodus</translation></message>
<message><source>Each tile gets a random one of the stamp's. Ctrl-click several in the palette.</source><translation>Jede Kachel erhält eine zufällige aus dem Stempel. Mit Ctrl-Klick wählen Sie mehrere in der Palette.</translation></message>
<message><source>Zoom &amp;In</source><translation>Ver&amp;größern</translation></message>
<message><source>Zoom &amp;Out</source><translation>Ver&amp;kleinern</translation></message>
<message><source>&amp;Fit Level in View</source><translation>Level &amp;einpassen</translation></message>
<message><source>Deck &amp;Up</source><translation>Deck &amp;höher</translation></message>
<message><source>Deck &amp;Down</source><translation>Deck &amp;tiefer</translation></message>
<message><source>Show the Deck &amp;Below through Space</source><translation>&amp;Unteres Deck durch Weltraum zeigen</translation></message>
<message><source>Deck (Page Up, Page Down)</source><translation>Deck (Page Up, Page Down)</translation></message>
<message><source>O&amp;verlay</source><translation>&amp;Overlay</translation></message>
<message><source>Overlay</source><translation>Overlay</translation></message>
<message><source>No overlay</source><translation>Kein Overlay</translation></message>
<message><source>&amp;Logarithmic Overlay</source><translation>&amp;Logarithmisches Overlay</translation></message>
<message><source>Start from</source><translation>Vorlage</translation></message>
<message><source>Empty space</source><translation>Leerer Weltraum</translation></message>
<message><source>New level</source><translation>Neues Level</translation></message>
<message><source>Keep as a template</source><translation>Als Vorlage speichern</translation></message>
<message><source>Light &amp;Theme</source><translation>Helles &amp;Design</translation></message>
<message><source>Lan&amp;guage</source><translation>&amp;Sprache</translation></message>
<message><source>The language changes when Bulkhead next starts.</source><translation>Die Sprache wechselt beim nächsten Start von Bulkhead.</translation></message>
<message><source>Autosave failed. %1</source><translation>Automatisches Speichern fehlgeschlagen. %1</translation></message>
<message><source>Recover</source><translation>Wiederherstellen</translation></message>
<message><source>Bulkhead did not close properly. Open the edits that were not saved?

%1</source><translation>Bulkhead wurde nicht ordnungsgemäß beendet. Die ungespeicherten Änderungen öffnen?

%1</translation></message>
<message><source>A copy could not be opened, and is kept.

%1</source><translation>Eine Kopie konnte nicht geöffnet werden und bleibt erhalten.

%1</translation></message>
<message><source>The file has changed, but cannot be read. %1</source><translation>Die Datei wurde geändert, kann aber nicht gelesen werden. %1</translation></message>
<message><source>Another program has changed %1, and you have unsaved edits. Reload it? Undo brings your edits back.</source><translation>Ein anderes Programm hat %1 geändert, und Sie haben ungespeicherte Änderungen. Neu laden? „Rückgängig“ holt Ihre Änderungen zurück.</translation></message>
<message><source>Reloaded %1, which another program changed.</source><translation>%1 wurde von einem anderen Programm geändert und ist neu geladen.</translation></message>
<message><source>The command line runs a scenario on its level's file. Save the level first?</source><translation>Die Befehlszeile führt ein Szenario mit der Datei seines Levels aus. Das Level zuerst speichern?</translation></message>
<message><source>Save the scenario</source><translation>Szenario speichern</translation></message>
<message><source>Scenarios (*.toml)</source><translation>Szenarien (*.toml)</translation></message>
<message><source>The scenario was not saved.</source><translation>Das Szenario wurde nicht gespeichert.</translation></message>
<message><source>Saved. To run it anywhere: bulkhead-cli run %1</source><translation>Gespeichert. Überall ausführbar mit: bulkhead-cli run %1</translation></message>
<message><source>Save your changes to the scenario?</source><translation>Änderungen am Szenario speichern?</translation></message>
<message><source>You have one called %1 already. Replace it?</source><translation>Der Name %1 ist bereits vergeben. Ersetzen?</translation></message>
<message><source>Scroll to zoom. Space-drag or middle-drag to pan.</source><translation>Mausrad zoomt. Leertaste oder Mitteltaste verschiebt.</translation></message>
<message><source>1 camera</source><translation>1 Kamera</translation></message>
<message><source>%1 cameras</source><translation>%1 Kameras</translation></message>
<message><source>Type to fill the selected slots. Space plays. Right-click for more.</source><translation>Tippen füllt die ausgewählten Felder. Die Leertaste spielt ab. Mehr per Rechtsklick.</translation></message>
<message><source>First select tiles with R, or click in a room with S.</source><translation>Wählen Sie zuerst mit R Kacheln aus oder klicken Sie mit S in einen Raum.</translation></message>
<message><source>Placing cameras…</source><translation>Kameras werden platziert…</translation></message>
<message><source>There is no blind floor there. Select a room, not its door or wall.</source><translation>Dort ist kein unüberwachter Boden. Wählen Sie einen Raum aus, nicht seine Tür oder Wand.</translation></message>
<message><source>Cameras added: %1</source><translation>Hinzugefügte Kameras: %1</translation></message>
<message><source>Speed</source><translation>Geschwindigkeit</translation></message>
<message><source>Simulated seconds a second. Up to 2× the sound keeps its pitch; faster, it is silent.</source><translation>Simulierte Sekunden pro Sekunde. Bis 2× bleibt die Tonhöhe erhalten; darüber ist der Ton aus.</translation></message>
<message><source>&amp;Faster</source><translation>S&amp;chneller</translation></message>
<message><source>S&amp;lower</source><translation>&amp;Langsamer</translation></message>
<message><source>&amp;Play</source><translation>&amp;Abspielen</translation></message>
<message><source>S&amp;tep</source><translation>Sch&amp;ritt</translation></message>
<message><source>&amp;Stop</source><translation>&amp;Stopp</translation></message>
<message><source>Simulated time</source><translation>Simulierte Zeit</translation></message>
<message><source>Bar and beat</source><translation>Takt und Schlag</translation></message>
<message><source>&amp;Pause</source><translation>&amp;Pause</translation></message>
<message><source>Welcome to Bulkhead</source><translation>Willkommen bei Bulkhead</translation></message>
<message><source>Draw a station, or open an SS13 or Tiled map, and it runs right here. Try Play, and then Breach on a wall.</source><translation>Zeichnen Sie eine Station oder öffnen Sie eine SS13- oder Tiled-Karte, und sie läuft gleich hier. Probieren Sie „Abspielen“ und dann „Leck“ an einer Wand.</translation></message>
<message><source>Recent files and examples</source><translation>Zuletzt geöffnete Dateien und Beispiele</translation></message>
<message><source>Show this at the start</source><translation>Beim Start anzeigen</translation></message>
<message><source>Play the Demo</source><translation>Demo abspielen</translation></message>
<message><source>New…</source><translation>Neu…</translation></message>
<message><source>Open…</source><translation>Öffnen…</translation></message>
<message><source>Recent</source><translation>Zuletzt geöffnet</translation></message>
<message><source>Examples</source><translation>Beispiele</translation></message>
<message><source>A breach, and firelocks</source><translation>Ein Leck und Brandschotte</translation></message>
<message><source>An airlock cycles</source><translation>Eine Schleuse in Betrieb</translation></message>
<message><source>Crates in the wind</source><translation>Kisten im Wind</translation></message>
<message><source>Bullets to music</source><translation>Geschosse zur Musik</translation></message>
<message><source>A camera goes dark</source><translation>Eine Kamera fällt aus</translation></message>
<message><source>The hum of the station</source><translation>Das Summen der Station</translation></message>
<message><source>Fire in a hall</source><translation>Feuer in einer Halle</translation></message>
<message><source>A window on Europa</source><translation>Ein Fenster auf Europa</translation></message>
<message><source>Gas that never settles</source><translation>Gas, das nie zur Ruhe kommt</translation></message>
<message><source>Beat</source><translation>Beat</translation></message>
<message><source>Test</source><translation>Test</translation></message>
<message><source>%1 Workspace</source><translation>Arbeitsbereich %1</translation></message>
<message><source>&amp;Panels</source><translation>&amp;Panels</translation></message>
<message><source>&amp;Reset This Workspace</source><translation>Arbeitsbereich &amp;zurücksetzen</translation></message>
<message><source>There is no sound device, so nothing can be heard.</source><translation>Es gibt kein Audiogerät, daher ist nichts zu hören.</translation></message>
<message><source>The sound device has gone. Playback goes on without it.</source><translation>Das Audiogerät ist nicht mehr verfügbar. Die Wiedergabe läuft ohne Ton weiter.</translation></message>
<message><source>There is nothing to paste. Select some of a level, and copy it.</source><translation>Es gibt nichts zum Einfügen. Wählen Sie einen Teil eines Levels aus und kopieren Sie ihn.</translation></message>
<message><source>That place is outside this level.</source><translation>Diese Stelle liegt außerhalb des Levels.</translation></message>
<message><source>Paste</source><translation>Einfügen</translation></message>
<message><source>Click the %1 on the map. Escape cancels.</source><translation>Auf der Karte anklicken: %1. Escape bricht ab.</translation></message>
<message><source>Linked.</source><translation>Verknüpft.</translation></message>
<message><source>There is no door or machine on that tile.</source><translation>Auf dieser Kachel ist keine Tür oder Maschine.</translation></message>
<message><source>Remove a probe</source><translation>Sonde entfernen</translation></message>
<message><source>Add a probe</source><translation>Sonde hinzufügen</translation></message>
<message><source>No camera sees them any more.</source><translation>Keine Kamera sieht das Ziel mehr.</translation></message>
<message><source>Add a track</source><translation>Spur hinzufügen</translation></message>
<message><source>Delete actions</source><translation>Aktionen löschen</translation></message>
<message><source>What was copied needs %n track(s) from here down.</source><translation>Das Kopierte braucht von hier abwärts %n Spur(en).</translation></message>
<message><source>Paste actions</source><translation>Aktionen einfügen</translation></message>
<message><source>Copy actions</source><translation>Aktionen kopieren</translation></message>
<message><source>Move actions</source><translation>Aktionen verschieben</translation></message>
<message><source>Fill with %1</source><translation>Mit %1 füllen</translation></message>
<message><source>Tap</source><translation>Eintippen</translation></message>
<message><source>%1 is on the map. Drag it anywhere, and set it up in the inspector.</source><translation>%1 ist auf der Karte und lässt sich beliebig verschieben und im Inspektor einrichten.</translation></message>
<message><source>It cannot go there, as hidden tiles are in the way.</source><translation>Dorthin geht es nicht, da ausgeblendete Kacheln im Weg sind.</translation></message>
<message><source>Turned, the selection would not fit in the level.</source><translation>Gedreht würde die Auswahl nicht ins Level passen.</translation></message>
<message><source>Flip</source><translation>Spiegeln</translation></message>
<message><source>Turn</source><translation>Drehen</translation></message>
<message><source>Move</source><translation>Verschieben</translation></message>
<message><source>Duplicate</source><translation>Duplizieren</translation></message>
<message><source>Bulkhead</source><translation>Bulkhead</translation></message>
<message><source>A level editor for tile-based station games, with the simulation inside it.</source><translation>Ein Level-Editor für kachelbasierte Stationsspiele, mit eingebauter Simulation.</translation></message>
<message><source>Read SS13 paths with this profile: a name, or a .toml file.</source><translation>SS13-Pfade mit diesem Profil lesen: ein Name oder eine .toml-Datei.</translation></message>
<message><source>A .bulkhead, .dmm, .tmx or .tmj level, or a .toml scenario. With none, the demo station opens.</source><translation>Ein .bulkhead-, .dmm-, .tmx- oder .tmj-Level oder ein .toml-Szenario. Ohne Angabe öffnet sich die Demostation.</translation></message>
<message><source>Your own profiles were not loaded.</source><translation>Ihre eigenen Profile wurden nicht geladen.</translation></message>
</context>
<context><name>Simulation</name>
<message><source>ms</source><translation>ms</translation></message>
<message><source>Cannot write the file: {0}.</source><translation>Die Datei kann nicht geschrieben werden: {0}.</translation></message>
<message><source>s</source><translation>s</translation></message>
<message><source>Traits</source><translation>Merkmale</translation></message>
<message><source>Its own, beside those of its type.</source><translation>Die eigenen, zusätzlich zu denen des Typs.</translation></message>
<message><source>A variable's name has only letters, digits and _.</source><translation>Ein Variablenname besteht nur aus Buchstaben, Ziffern und _.</translation></message>
<message><source>Name</source><translation>Name</translation></message>
<message><source>Letters, digits and _.</source><translation>Buchstaben, Ziffern und _.</translation></message>
<message><source>Type</source><translation>Typ</translation></message>
<message><source>Yes or no</source><translation>Ja oder nein</translation></message>
<message><source>Whole number</source><translation>Ganzzahl</translation></message>
<message><source>Number</source><translation>Zahl</translation></message>
<message><source>Text</source><translation>Text</translation></message>
<message><source>Vector</source><translation>Vektor</translation></message>
<message><source>Tile</source><translation>Kachel</translation></message>
<message><source>Object</source><translation>Objekt</translation></message>
<message><source>List</source><translation>Liste</translation></message>
<message><source>Unit</source><translation>Einheit</translation></message>
<message><source>Help</source><translation>Hilfe</translation></message>
<message><source>At least</source><translation>Mindestens</translation></message>
<message><source>At most</source><translation>Höchstens</translation></message>
<message><source>Choices</source><translation>Optionen</translation></message>
<message><source>For text that is one of a few, with commas between.</source><translation>Für Text mit wenigen möglichen Werten, durch Kommas getrennt.</translation></message>
<message><source>It names another level, {0}. Save the scenario and open it again to run that.</source><translation>Es nennt ein anderes Level, {0}. Speichern Sie das Szenario und öffnen Sie es erneut, um dieses auszuführen.</translation></message>
<message><source>Cannot read the image: {0}.</source><translation>Das Bild kann nicht gelesen werden: {0}.</translation></message>
<message><source>Width</source><translation>Breite</translation></message>
<message><source>tiles</source><translation>Kacheln</translation></message>
<message><source>Height</source><translation>Höhe</translation></message>
<message><source>Keep at</source><translation>Anker</translation></message>
<message><source>Where what is there now goes.</source><translation>Wohin der jetzige Inhalt kommt.</translation></message>
<message><source>Top left</source><translation>Oben links</translation></message>
<message><source>Top</source><translation>Oben</translation></message>
<message><source>Top right</source><translation>Oben rechts</translation></message>
<message><source>Left</source><translation>Links</translation></message>
<message><source>Centre</source><translation>Mitte</translation></message>
<message><source>Right</source><translation>Rechts</translation></message>
<message><source>Bottom left</source><translation>Unten links</translation></message>
<message><source>Bottom</source><translation>Unten</translation></message>
<message><source>Bottom right</source><translation>Unten rechts</translation></message>
<message><source>It is not enabled.</source><translation>Es ist nicht aktiviert.</translation></message>
<message><source>This tile is off the main station.</source><translation>Diese Kachel liegt außerhalb der Hauptstation.</translation></message>
<message><source>This is not bare underfloor.</source><translation>Dies ist kein blanker Unterboden.</translation></message>
<message><source>This tile is not {0}.</source><translation>Diese Kachel ist nicht von der Art {0}.</translation></message>
<message><source>It has no trigger traits.</source><translation>Es hat keine Auslösemerkmale.</translation></message>
<message><source>Nothing within {1} tiles has the trait {0}.</source><translation>Im Umkreis von {1} Kacheln hat nichts das Merkmal {0}.</translation></message>
<message><source>There is no such file.</source><translation>Diese Datei existiert nicht.</translation></message>
<message><source>This is not a sound that can be read: {0}</source><translation>Dies ist keine lesbare Audiodatei: {0}</translation></message>
<message><source>It has no end. It may have been cut off.</source><translation>Die Datei hat kein Ende. Sie wurde möglicherweise abgeschnitten.</translation></message>
<message><source>It can be at most {0} s long.</source><translation>Die Länge darf höchstens {0} s betragen.</translation></message>
<message><source>It needs 4,000 to 384,000 samples a second.</source><translation>Die Abtastrate muss zwischen 4.000 und 384.000 Hz liegen.</translation></message>
<message><source>It cannot be resampled: {0}</source><translation>Die Abtastrate kann nicht umgerechnet werden: {0}</translation></message>
<message><source>clip</source><translation>Clip</translation></message>
<message><source>A tempo cannot be found in less than {0} s of sound.</source><translation>In weniger als {0} s Ton lässt sich kein Tempo erkennen.</translation></message>
<message><source>No steady beat can be heard in it.</source><translation>Es ist kein gleichmäßiger Schlag zu hören.</translation></message>
<message><source>Cannot read the file: {0}.</source><translation>Die Datei kann nicht gelesen werden: {0}.</translation></message>
<message><source>The file is larger than the limit of {0} MiB.</source><translation>Die Datei überschreitet die Grenze von {0} MiB.</translation></message>
<message><source>Oxygen</source><translation>Sauerstoff</translation></message>
<message><source>Nitrogen</source><translation>Stickstoff</translation></message>
<message><source>Carbon dioxide</source><translation>Kohlendioxid</translation></message>
<message><source>Volatiles</source><translation>Brenngas</translation></message>
<message><source>Pollutant</source><translation>Schadstoff</translation></message>
<message><source>Nitrous oxide</source><translation>Lachgas</translation></message>
<message><source>Water</source><translation>Wasser</translation></message>
<message><source>Unknown {0} "{1}".</source><translation>{0} „{1}“ ist unbekannt.</translation></message>
<message><source>Unknown {0} "{1}". Did you mean "{2}"?</source><translation>{0} „{1}“ ist unbekannt. Meinten Sie „{2}“?</translation></message>
<message><source>Air escapes to the outside through this opening in the floor.</source><translation>Durch diese Öffnung im Boden entweicht Luft nach außen.</translation></message>
<message><source>Air escapes to the outside here.</source><translation>Hier entweicht Luft nach außen.</translation></message>
<message><source>Air escapes to the outside here, through {0} open faces.</source><translation>Hier entweicht Luft nach außen, durch {0} offene Seiten.</translation></message>
<message><source>Lay floor</source><translation>Boden legen</translation></message>
<message><source>Build a wall</source><translation>Wand bauen</translation></message>
<message><source>This tile starts with other gases than the one beside it.</source><translation>Diese Kachel beginnt mit anderen Gasen als die benachbarte.</translation></message>
<message><source>This tile starts at {0}, and the one beside it at {1}.</source><translation>Diese Kachel beginnt mit {0}, die benachbarte mit {1}.</translation></message>
<message><source>No camera sees into this room of {0} tiles.</source><translation>Keine Kamera sieht in diesen Raum mit {0} Kacheln.</translation></message>
<message><source>No camera sees into this room of {0} tiles, in {1}.</source><translation>Keine Kamera sieht in diesen Raum mit {0} Kacheln in {1}.</translation></message>
<message><source>Add cameras</source><translation>Kameras hinzufügen</translation></message>
<message><source>No camera sees this door from either side.</source><translation>Diese Tür sieht von keiner Seite eine Kamera.</translation></message>
<message><source>Add a camera</source><translation>Kamera hinzufügen</translation></message>
<message><source>The ambience "{0}" can never trigger: it has no trigger traits, and is not set to tile checks only.</source><translation>Das Ambiente „{0}“ kann nie ausgelöst werden: Es hat keine Auslösemerkmale und steht nicht auf „Nur Kachelprüfung“.</translation></message>
<message><source>The ambience "{0}" can never trigger: none of its required tiles is bare underfloor.</source><translation>Das Ambiente „{0}“ kann nie ausgelöst werden: Keine seiner nötigen Kacheln ist blanker Unterboden.</translation></message>
<message><source>The ambience "{0}" can never trigger: nobody can stand on its required tiles.</source><translation>Das Ambiente „{0}“ kann nie ausgelöst werden: Auf seinen nötigen Kacheln kann niemand stehen.</translation></message>
<message><source>The ambience "{0}" has no clips.</source><translation>Das Ambiente „{0}“ hat keine Clips.</translation></message>
<message><source>A clip of the ambience "{0}" cannot be played. {1}</source><translation>Ein Clip des Ambientes „{0}“ kann nicht abgespielt werden. {1}</translation></message>
<message><source>Remove the clip</source><translation>Clip entfernen</translation></message>
<message><source>The ambience "{0}" triggers on no tile of this level.</source><translation>Das Ambiente „{0}“ wird auf keiner Kachel dieses Levels ausgelöst.</translation></message>
<message><source>{0} is on this tile {1} times.</source><translation>{0} ist {1}-mal auf dieser Kachel.</translation></message>
<message><source>Keep one</source><translation>Eines behalten</translation></message>
<message><source>Another program has moved or removed the {0} that was here. This marker keeps what Bulkhead knew of it.</source><translation>Ein anderes Programm hat das Objekt {0} von hier verschoben oder entfernt. Diese Marke bewahrt, was Bulkhead darüber wusste.</translation></message>
<message><source>Remove it</source><translation>Entfernen</translation></message>
<message><source>{0} cannot act, as "{1}" is not linked.</source><translation>{0} kann nicht arbeiten, da „{1}“ nicht verknüpft ist.</translation></message>
<message><source>{0} acts on "{1}", which is no longer in the level.</source><translation>{0} wirkt auf „{1}“, das nicht mehr im Level ist.</translation></message>
<message><source>{0} is on no pipe.</source><translation>{0} sitzt auf keinem Rohr.</translation></message>
<message><source>{0} joins nothing.</source><translation>{0} ist mit nichts verbunden.</translation></message>
<message><source>{0} has an open end.</source><translation>{0} hat ein offenes Ende.</translation></message>
<message><source>A sound of the score cannot be played. {0}</source><translation>Ein Klang der Partitur kann nicht abgespielt werden. {0}</translation></message>
<message><source>It lies past the end of its bar.</source><translation>Die Aktion liegt hinter dem Ende ihres Takts.</translation></message>
<message><source>"{0}" in bar {1} of the track "{2}" cannot fire. {3}</source><translation>„{0}“ in Takt {1} der Spur „{2}“ kann nicht ausgelöst werden. {3}</translation></message>
<message><source>The track "{0}" drives an object that is no longer in the level.</source><translation>Die Spur „{0}“ steuert ein Objekt, das nicht mehr im Level ist.</translation></message>
<message><source>type</source><translation>Typ</translation></message>
<message><source>The tileset "{0}" has lost its picture {1}.</source><translation>Dem Kachelsatz „{0}“ fehlt sein Bild {1}.</translation></message>
<message><source>A property of {0} has no effect. {1}</source><translation>Eine Eigenschaft von {0} hat keine Wirkung. {1}</translation></message>
<message><source>"{0}" cannot be "{1}".</source><translation>„{0}“ kann nicht „{1}“ sein.</translation></message>
<message><source>No tile is a wall yet. Pick tiles in the Tilesets panel, and say what they stand for.</source><translation>Noch ist keine Kachel eine Wand. Wählen Sie Kacheln im Panel „Kachelsätze“ und legen Sie fest, wofür sie stehen.</translation></message>
<message><source>A tileset cannot be read, so its tiles have no pictures or properties. {0}</source><translation>Ein Kachelsatz kann nicht gelesen werden, daher haben seine Kacheln weder Bilder noch Eigenschaften. {0}</translation></message>
<message><source>The template {0} cannot be read.</source><translation>Die Vorlage {0} kann nicht gelesen werden.</translation></message>
<message><source>There is no behaviour "{0}".</source><translation>Es gibt kein Verhalten „{0}“.</translation></message>
<message><source>"{0}" is given twice.</source><translation>„{0}“ ist doppelt angegeben.</translation></message>
<message><source>A name cannot be empty or start with /.</source><translation>Ein Name darf nicht leer sein oder mit / beginnen.</translation></message>
<message><source>audio material</source><translation>Klangmaterial</translation></message>
<message><source>mixture</source><translation>Gemisch</translation></message>
<message><source>material</source><translation>Material</translation></message>
<message><source>The shared catalogue cannot be read. {0}</source><translation>Der gemeinsame Katalog kann nicht gelesen werden. {0}</translation></message>
<message><source>size</source><translation>Größe</translation></message>
<message><source>setting</source><translation>Einstellung</translation></message>
<message><source>meaning</source><translation>Bedeutung</translation></message>
<message><source>probe</source><translation>Sonde</translation></message>
<message><source>catalogue</source><translation>Katalog</translation></message>
<message><source>property</source><translation>Eigenschaft</translation></message>
<message><source>score</source><translation>Partitur</translation></message>
<message><source>tile</source><translation>Kachel</translation></message>
<message><source>area</source><translation>Bereich</translation></message>
<message><source>gas</source><translation>Gas</translation></message>
<message><source>traits</source><translation>Merkmale</translation></message>
<message><source>accepted finding</source><translation>akzeptierter Befund</translation></message>
<message><source>object</source><translation>Objekt</translation></message>
<message><source>origin</source><translation>Ursprung</translation></message>
<message><source>an entry such as "a" = (/turf,/area)</source><translation>ein Eintrag wie "a" = (/turf,/area)</translation></message>
<message><source>another entry or the grid</source><translation>ein weiterer Eintrag oder das Raster</translation></message>
<message><source>another block of the grid or the end of the file</source><translation>ein weiterer Rasterblock oder das Dateiende</translation></message>
<message><source>a key of letters and its closing quote</source><translation>ein Schlüssel aus Buchstaben samt schließendem Anführungszeichen</translation></message>
<message><source>A key has 1 to {0} letters.</source><translation>Ein Schlüssel hat 1 bis {0} Buchstaben.</translation></message>
<message><source>The key "{0}" must have {1} letters, as the first has.</source><translation>Der Schlüssel „{0}“ muss wie der erste {1} Buchstaben haben.</translation></message>
<message><source>The key "{0}" is defined twice.</source><translation>Der Schlüssel „{0}“ ist doppelt definiert.</translation></message>
<message><source>A tile is past the limit of {0} objects.</source><translation>Eine Kachel überschreitet die Grenze von {0} Objekten.</translation></message>
<message><source>, or )</source><translation>, oder )</translation></message>
<message><source>a row of keys or "}</source><translation>eine Zeile mit Schlüsseln oder "}</translation></message>
<message><source>This row has {0} letters where {1} are needed.</source><translation>Diese Zeile hat {0} Buchstaben, nötig sind {1}.</translation></message>
<message><source>The map is past the limit of {0} cells.</source><translation>Die Karte überschreitet die Grenze von {0} Zellen.</translation></message>
<message><source>The key "{0}" is not defined.</source><translation>Der Schlüssel „{0}“ ist nicht definiert.</translation></message>
<message><source>The map is past the limit of {0} objects.</source><translation>Die Karte überschreitet die Grenze von {0} Objekten.</translation></message>
<message><source>This block overlaps an earlier one.</source><translation>Dieser Block überlappt einen früheren.</translation></message>
<message><source>No block covers ({0},{1},{2}). The file may have been cut off.</source><translation>Kein Block deckt ({0},{1},{2}) ab. Die Datei wurde möglicherweise abgeschnitten.</translation></message>
<message><source>a coordinate</source><translation>eine Koordinate</translation></message>
<message><source>This coordinate is past the limit of {0}.</source><translation>Diese Koordinate überschreitet die Grenze von {0}.</translation></message>
<message><source>a type path</source><translation>ein Typpfad</translation></message>
<message><source>a variable's name or }</source><translation>ein Variablenname oder }</translation></message>
<message><source>; or }</source><translation>; oder }</translation></message>
<message><source>a value</source><translation>ein Wert</translation></message>
<message><source>This text has no closing quote.</source><translation>Diesem Text fehlt das schließende Anführungszeichen.</translation></message>
<message><source>The file ends where {0} should follow. It may have been cut off.</source><translation>Die Datei endet, wo {0} folgen sollte. Sie wurde möglicherweise abgeschnitten.</translation></message>
<message><source>The file has an unresolved merge conflict.</source><translation>Die Datei enthält einen ungelösten Merge-Konflikt.</translation></message>
<message><source>Expected {0} here.</source><translation>Hier wird {0} erwartet.</translation></message>
<message><source>the end of the value</source><translation>das Ende des Werts</translation></message>
<message><source>A value must be on one line. Write \n for a line break.</source><translation>Ein Wert muss in einer Zeile stehen. Schreiben Sie \n für einen Zeilenumbruch.</translation></message>
<message><source>{0} is not one value. Give a number, "text", a /path, 'file', list(...) or null.</source><translation>{0} ist kein einzelner Wert. Geben Sie eine Zahl, "Text", einen /Pfad, 'Datei', list(...) oder null an.</translation></message>
<message><source>A .dmm map can hold at most {0} different tiles.</source><translation>Eine .dmm-Karte kann höchstens {0} verschiedene Kacheln enthalten.</translation></message>
<message><source>The file ends too early. It may have been cut off.</source><translation>Die Datei endet zu früh. Sie wurde möglicherweise abgeschnitten.</translation></message>
<message><source>This is not valid JSON: {0}.</source><translation>Dies ist kein gültiges JSON: {0}.</translation></message>
<message><source>This is not valid JSON: {0}</source><translation>Dies ist kein gültiges JSON: {0}</translation></message>
<message><source>"{0}" is missing.</source><translation>„{0}“ fehlt.</translation></message>
<message><source>key</source><translation>Schlüssel</translation></message>
<message><source>This text has a letter that is not one byte.</source><translation>Dieser Text enthält ein Zeichen, das nicht in ein Byte passt.</translation></message>
<message><source>a whole number</source><translation>eine Ganzzahl</translation></message>
<message><source>Expected a number from {0} to {1} here.</source><translation>Hier wird eine Zahl von {0} bis {1} erwartet.</translation></message>
<message><source>Expected a list of {0} here.</source><translation>Hier wird eine Liste der Länge {0} erwartet.</translation></message>
<message><source>Expected up to 16 hexadecimal digits here.</source><translation>Hier werden bis zu 16 Hexadezimalziffern erwartet.</translation></message>
<message><source>true or false</source><translation>true oder false</translation></message>
<message><source>text</source><translation>Text</translation></message>
<message><source>a number</source><translation>eine Zahl</translation></message>
<message><source>A level's name must end in .bulkhead, .dmm, .tmx, .tmj or .json.</source><translation>Der Name eines Levels muss auf .bulkhead, .dmm, .tmx, .tmj oder .json enden.</translation></message>
<message><source>At byte {0}: {1}</source><translation>Bei Byte {0}: {1}</translation></message>
<message><source>The data ends too early. The file may have been cut off.</source><translation>Die Daten enden zu früh. Die Datei wurde möglicherweise abgeschnitten.</translation></message>
<message><source>A length has more than four bytes.</source><translation>Eine Längenangabe hat mehr als vier Bytes.</translation></message>
<message><source>This is not a MIDI file.</source><translation>Dies ist keine MIDI-Datei.</translation></message>
<message><source>There is no MIDI type {0}.</source><translation>Es gibt keinen MIDI-Typ {0}.</translation></message>
<message><source>The file has no unit of time.</source><translation>Die Datei hat keine Zeiteinheit.</translation></message>
<message><source>This is not a MIDI event.</source><translation>Dies ist kein MIDI-Ereignis.</translation></message>
<message><source>The song is past the limit of {0} parts.</source><translation>Das Stück überschreitet die Grenze von {0} Stimmen.</translation></message>
<message><source>The song is past the limit of {0} notes.</source><translation>Das Stück überschreitet die Grenze von {0} Noten.</translation></message>
<message><source>The song is past the limit of {0} bars.</source><translation>Das Stück überschreitet die Grenze von {0} Takten.</translation></message>
<message><source>The level has only {0} rows.</source><translation>Das Level hat nur {0} Zeilen.</translation></message>
<message><source>This has {0} rows where {1} are needed.</source><translation>Hier stehen {0} Zeilen, nötig sind {1}.</translation></message>
<message><source>"{0}" must start with a count.</source><translation>„{0}“ muss mit einer Anzahl beginnen.</translation></message>
<message><source>This row has more than the level's {0} cells.</source><translation>Diese Zeile hat mehr als die {0} Zellen des Levels.</translation></message>
<message><source>This row has {0} cells where {1} are needed.</source><translation>Diese Zeile hat {0} Zellen, nötig sind {1}.</translation></message>
<message><source>"{0}" is not in the legend.</source><translation>„{0}“ steht nicht in der Legende.</translation></message>
<message><source>The level is past the limit of {0} layers.</source><translation>Das Level überschreitet die Grenze von {0} Ebenen.</translation></message>
<message><source>Two layers have the id {0}.</source><translation>Zwei Ebenen haben die ID {0}.</translation></message>
<message><source>A level needs a layer of tiles and a layer of objects.</source><translation>Ein Level braucht eine Kachelebene und eine Objektebene.</translation></message>
<message><source>[{0}, {1}] is outside the level.</source><translation>[{0}, {1}] liegt außerhalb des Levels.</translation></message>
<message><source>There is no layer {0}.</source><translation>Es gibt keine Ebene {0}.</translation></message>
<message><source>Two objects have the id {0}.</source><translation>Zwei Objekte haben die ID {0}.</translation></message>
<message><source>The level is past the limit of {0} objects.</source><translation>Das Level überschreitet die Grenze von {0} Objekten.</translation></message>
<message><source>There is no layer of tiles with the id {0}.</source><translation>Es gibt keine Kachelebene mit der ID {0}.</translation></message>
<message><source>A level needs at least one deck.</source><translation>Ein Level braucht mindestens ein Deck.</translation></message>
<message><source>"{0}" cannot be a key of this map.</source><translation>„{0}“ kann kein Schlüssel dieser Karte sein.</translation></message>
<message><source>A block needs at least one cell.</source><translation>Ein Block braucht mindestens eine Zelle.</translation></message>
<message><source>The level has only {0} decks.</source><translation>Das Level hat nur {0} Decks.</translation></message>
<message><source>This is not a Bulkhead level.</source><translation>Dies ist kein Bulkhead-Level.</translation></message>
<message><source>This level has format version {0}, from a newer Bulkhead. This one reads up to version {1}.</source><translation>Dieses Level hat die Formatversion {0} aus einem neueren Bulkhead. Dieses Programm liest bis Version {1}.</translation></message>
<message><source>This level needs the profile "{0}". Put its file in your profiles folder, or name it with --profile.</source><translation>Dieses Level braucht das Profil „{0}“. Legen Sie die Datei in Ihren Profilordner oder geben Sie sie mit --profile an.</translation></message>
<message><source>Two probes are named "{0}".</source><translation>Zwei Sonden heißen „{0}“.</translation></message>
<message><source>Expected a whole number or text here.</source><translation>Hier wird eine Ganzzahl oder Text erwartet.</translation></message>
<message><source>Expected a type path here.</source><translation>Hier wird ein Typpfad erwartet.</translation></message>
<message><source>"{0}" cannot be a "{1}": turfs are tiles, and all else is objects.</source><translation>„{0}“ kann nicht „{1}“ sein: Turfs sind Kacheln, alles andere sind Objekte.</translation></message>
<message><source>This must come later than the one before it.</source><translation>Dieser Eintrag muss später liegen als der vorherige.</translation></message>
<message><source>There is no measure "{0}".</source><translation>Es gibt keinen Takt „{0}“.</translation></message>
<message><source>A pitch is a number from 0 to 127.</source><translation>Eine Tonhöhe ist eine Zahl von 0 bis 127.</translation></message>
<message><source>Each measure needs a name of its own.</source><translation>Jeder Takt braucht einen eigenen Namen.</translation></message>
<message><source>The map is past the limit of {0} tilesets.</source><translation>Die Karte überschreitet die Grenze von {0} Kachelsätzen.</translation></message>
<message><source>Bulkhead opens only orthogonal maps, and this one's orientation is "{0}".</source><translation>Bulkhead öffnet nur orthogonale Karten; diese hat die Ausrichtung „{0}“.</translation></message>
<message><source>a number or text</source><translation>eine Zahl oder Text</translation></message>
<message><source>This is nested past the limit of {0} levels.</source><translation>Die Verschachtelung überschreitet die Grenze von {0} Stufen.</translation></message>
<message><source>"{0}" is not a kind of layer.</source><translation>„{0}“ ist keine Ebenenart.</translation></message>
<message><source>This is not a Tiled {0}.</source><translation>Dies ist keine Tiled-Datei der Art {0}.</translation></message>
<message><source>The map's tilesets have more tiles than Tiled can number.</source><translation>Die Kachelsätze der Karte haben mehr Kacheln, als Tiled nummerieren kann.</translation></message>
<message><source>This object's property bulkhead.thing is damaged. {0}</source><translation>Die Eigenschaft bulkhead.thing dieses Objekts ist beschädigt. {0}</translation></message>
<message><source>The map's layers are past the limit of {0} tiles in all.</source><translation>Die Ebenen der Karte überschreiten die Grenze von insgesamt {0} Kacheln.</translation></message>
<message><source>The property bulkhead.thing of the tile {0} is damaged. {1}</source><translation>Die Eigenschaft bulkhead.thing der Kachel {0} ist beschädigt. {1}</translation></message>
<message><source>No tileset has the tile {0}.</source><translation>Kein Kachelsatz enthält die Kachel {0}.</translation></message>
<message><source>"{0}" must be a whole number from {1} to {2}.</source><translation>„{0}“ muss eine Ganzzahl von {1} bis {2} sein.</translation></message>
<message><source>Tiled cannot store control characters.</source><translation>Tiled kann keine Steuerzeichen speichern.</translation></message>
<message><source>This must be a number.</source><translation>Dies muss eine Zahl sein.</translation></message>
<message><source>This must be a whole number.</source><translation>Dies muss eine Ganzzahl sein.</translation></message>
<message><source>This must be true or false.</source><translation>Dies muss true oder false sein.</translation></message>
<message><source>This must be a colour, such as #ff8800.</source><translation>Dies muss eine Farbe sein, etwa #ff8800.</translation></message>
<message><source>Tile {0} of this layer is not a whole number.</source><translation>Kachel {0} dieser Ebene ist keine Ganzzahl.</translation></message>
<message><source>"{0}" is not a compression that Tiled has.</source><translation>„{0}“ ist keine Komprimierung, die Tiled kennt.</translation></message>
<message><source>This layer's data is damaged, or does not hold {0} tiles.</source><translation>Die Daten dieser Ebene sind beschädigt oder enthalten nicht {0} Kacheln.</translation></message>
<message><source>"{0}" is not an encoding that Tiled has.</source><translation>„{0}“ ist keine Kodierung, die Tiled kennt.</translation></message>
<message><source>This layer has more than its {0} tiles.</source><translation>Diese Ebene hat mehr als ihre {0} Kacheln.</translation></message>
<message><source>This layer has {0} tiles where {1} are needed.</source><translation>Diese Ebene hat {0} Kacheln, nötig sind {1}.</translation></message>
<message><source>Tiled cannot store the name of the layer {0}.</source><translation>Tiled kann den Namen der Ebene {0} nicht speichern.</translation></message>
<message><source>This is not valid XML: {0}.</source><translation>Dies ist kein gültiges XML: {0}.</translation></message>
<message><source>"{0}" must be a number from {1} to {2}.</source><translation>„{0}“ muss eine Zahl von {1} bis {2} sein.</translation></message>
<message><source>Expected names, two numbers, or three whole numbers [x, y, deck] here.</source><translation>Hier werden Namen, zwei Zahlen oder drei Ganzzahlen [x, y, Deck] erwartet.</translation></message>
<message><source>This is not valid TOML. {0}.</source><translation>Dies ist kein gültiges TOML. {0}.</translation></message>
<message><source>Expected a number, text, true, false or a list here.</source><translation>Hier wird eine Zahl, Text, true, false oder eine Liste erwartet.</translation></message>
<message><source>"{0}" must be a table.</source><translation>„{0}“ muss eine Tabelle sein.</translation></message>
<message><source>Write [[{0}]], with two brackets.</source><translation>Schreiben Sie [[{0}]], mit zwei Klammern.</translation></message>
<message><source>Each {0} must be a table.</source><translation>Jeder Eintrag {0} muss eine Tabelle sein.</translation></message>
<message><source>What files call it.</source><translation>Der Name in Dateien.</translation></message>
<message><source>Label</source><translation>Bezeichnung</translation></message>
<message><source>What the editor calls it.</source><translation>Der Name im Editor.</translation></message>
<message><source>Its tooltip.</source><translation>Der Tooltip.</translation></message>
<message><source>Colour</source><translation>Farbe</translation></message>
<message><source>As #rrggbb.</source><translation>Als #rrggbb.</translation></message>
<message><source>Former names</source><translation>Frühere Namen</translation></message>
<message><source>Levels that use one of these get this entry.</source><translation>Level, die einen davon verwenden, erhalten diesen Eintrag.</translation></message>
<message><source>Sprite</source><translation>Sprite</translation></message>
<message><source>A built-in picture, or an image of your own, which is stored in the catalogue.</source><translation>Ein integriertes oder ein eigenes Bild, das im Katalog gespeichert wird.</translation></message>
<message><source>Those that each one has.</source><translation>Die Merkmale, die jedes Exemplar hat.</translation></message>
<message><source>Holds</source><translation>Enthält</translation></message>
<message><source>Air of its own, none, or that of the outside.</source><translation>Eigene Luft, keine oder die der Außenwelt.</translation></message>
<message><source>Air</source><translation>Luft</translation></message>
<message><source>Solid</source><translation>Massiv</translation></message>
<message><source>Outside</source><translation>Außenwelt</translation></message>
<message><source>Sealed below</source><translation>Unten dicht</translation></message>
<message><source>Whether it stops air from the deck below.</source><translation>Ob sie Luft vom Deck darunter aufhält.</translation></message>
<message><source>Starting gas</source><translation>Anfangsgas</translation></message>
<message><source>The name of a mixture.</source><translation>Der Name eines Gemischs.</translation></message>
<message><source>Material</source><translation>Material</translation></message>
<message><source>How bodies grip and bounce on it.</source><translation>Wie Körper darauf haften und abprallen.</translation></message>
<message><source>Bears bodies</source><translation>Trägt Körper</translation></message>
<message><source>Where it does not, as in space, they drift.</source><translation>Wo nicht, etwa im Weltraum, treiben sie.</translation></message>
<message><source>See-through</source><translation>Durchsichtig</translation></message>
<message><source>Cameras see through such a wall, or through such a floor to the next deck.</source><translation>Kameras sehen durch eine solche Wand, oder durch einen solchen Boden zum nächsten Deck.</translation></message>
<message><source>Underfloor</source><translation>Unterboden</translation></message>
<message><source>Bare plating, with no floor laid on it.</source><translation>Blankes Blech ohne Bodenbelag.</translation></message>
<message><source>Group</source><translation>Gruppe</translation></message>
<message><source>Its heading in the palette.</source><translation>Die Überschrift in der Palette.</translation></message>
<message><source>Higher types are drawn over lower ones.</source><translation>Höhere Typen werden über niedrigere gezeichnet.</translation></message>
<message><source>Stops air</source><translation>Luftdicht</translation></message>
<message><source>Across its whole cell, or at the face that it faces.</source><translation>In der ganzen Zelle oder an der Seite, zu der es zeigt.</translation></message>
<message><source>None</source><translation>Keine</translation></message>
<message><source>Cell</source><translation>Zelle</translation></message>
<message><source>Face</source><translation>Seite</translation></message>
<message><source>Plumbing</source><translation>Anschluss</translation></message>
<message><source>How it joins pipes.</source><translation>Wie es an Rohre anschließt.</translation></message>
<message><source>Pipe</source><translation>Rohr</translation></message>
<message><source>Single</source><translation>Einzeln</translation></message>
<message><source>Tank</source><translation>Tank</translation></message>
<message><source>Inline</source><translation>Durchgang</translation></message>
<message><source>Branch</source><translation>Abzweig</translation></message>
<message><source>Cross</source><translation>Kreuz</translation></message>
<message><source>Opaque</source><translation>Blickdicht</translation></message>
<message><source>Cameras cannot see past it while it is closed.</source><translation>Kameras sehen nicht hindurch, solange es geschlossen ist.</translation></message>
<message><source>Covers floor</source><translation>Deckt Boden ab</translation></message>
<message><source>The underfloor beneath it does not count as bare.</source><translation>Der Unterboden darunter gilt nicht als blank.</translation></message>
<message><source>Has a front</source><translation>Hat Vorderseite</translation></message>
<message><source>Its facing turns when a selection is turned.</source><translation>Seine Ausrichtung dreht sich mit, wenn eine Auswahl gedreht wird.</translation></message>
<message><source>Holds items</source><translation>Behälter</translation></message>
<message><source>Items can be stored in it, as in a locker or bag.</source><translation>Darin lassen sich Gegenstände verstauen, wie in einem Spind oder einer Tasche.</translation></message>
<message><source>Stops bodies</source><translation>Stoppt Körper</translation></message>
<message><source>If it stops air, whether it stops people too.</source><translation>Falls es Luft aufhält: ob es auch Personen aufhält.</translation></message>
<message><source>May stack</source><translation>Stapelbar</translation></message>
<message><source>Two alike on one tile are no mistake.</source><translation>Zwei gleiche auf einer Kachel sind kein Fehler.</translation></message>
<message><source>Mob</source><translation>Lebewesen</translation></message>
<message><source>A living thing, which cameras can track.</source><translation>Etwas Lebendiges, das Kameras verfolgen können.</translation></message>
<message><source>Takes pipes</source><translation>Nimmt Rohre an</translation></message>
<message><source>Pipes may end at it, though no gas flows through it.</source><translation>Rohre dürfen daran enden, obwohl kein Gas hindurchströmt.</translation></message>
<message><source>Behaviour</source><translation>Verhalten</translation></message>
<message><source>The device that it is in a running world.</source><translation>Das Gerät, das es in einer laufenden Welt ist.</translation></message>
<message><source>Enabled</source><translation>Aktiviert</translation></message>
<message><source>One that is not never plays.</source><translation>Ohne dies erklingt es nie.</translation></message>
<message><source>Trigger traits</source><translation>Auslösemerkmale</translation></message>
<message><source>One of these must be near the listener.</source><translation>Eines davon muss in der Nähe des Hörers sein.</translation></message>
<message><source>Clips</source><translation>Clips</translation></message>
<message><source>One of these is played, at random.</source><translation>Einer davon wird zufällig abgespielt.</translation></message>
<message><source>Required tiles</source><translation>Nötige Kacheln</translation></message>
<message><source>The listener must stand on one of these, if there are any.</source><translation>Falls angegeben, muss der Hörer auf einer davon stehen.</translation></message>
<message><source>Bare underfloor</source><translation>Blanker Unterboden</translation></message>
<message><source>The listener must stand on plating with no window or grille.</source><translation>Der Hörer muss auf Bodenblech ohne Fenster oder Gitter stehen.</translation></message>
<message><source>Main station only</source><translation>Nur Hauptstation</translation></message>
<message><source>Not where the trait off_station is.</source><translation>Nicht dort, wo das Merkmal off_station ist.</translation></message>
<message><source>Tile checks only</source><translation>Nur Kachelprüfung</translation></message>
<message><source>No trait needs to be near.</source><translation>Es muss kein Merkmal in der Nähe sein.</translation></message>
<message><source>Priority</source><translation>Priorität</translation></message>
<message><source>Of those that trigger, the highest plays at least four times in five.</source><translation>Von den ausgelösten erklingt das höchste in mindestens vier von fünf Fällen.</translation></message>
<message><source>Friction</source><translation>Reibung</translation></message>
<message><source>A contact has the mean of its two materials'.</source><translation>Für einen Kontakt gilt der Mittelwert beider Materialien.</translation></message>
<message><source>Bounce</source><translation>Rückprall</translation></message>
<message><source>The share of its speed that an impact gives back; the mean again.</source><translation>Der Anteil der Geschwindigkeit, den ein Aufprall zurückgibt; ebenfalls gemittelt.</translation></message>
<message><source>Sounds like</source><translation>Klingt wie</translation></message>
<message><source>Its audio material.</source><translation>Sein Klangmaterial.</translation></message>
<message><source>Impacts</source><translation>Aufpralle</translation></message>
<message><source>One of these is played, and never the same twice running.</source><translation>Einer davon wird abgespielt, nie derselbe zweimal in Folge.</translation></message>
<message><source>Low impacts</source><translation>Tiefe Aufpralle</translation></message>
<message><source>These take their place for heavy parts.</source><translation>Sie ersetzen die anderen bei schweren Teilen.</translation></message>
<message><source>Low below</source><translation>Tief unterhalb</translation></message>
<message><source>The pitch below which the low impacts are played.</source><translation>Die Tonhöhe, unter der die tiefen Aufpralle abgespielt werden.</translation></message>
<message><source>Slide</source><translation>Gleiten</translation></message>
<message><source>It loops while a part slides.</source><translation>Läuft in Schleife, solange ein Teil gleitet.</translation></message>
<message><source>Roll</source><translation>Rollen</translation></message>
<message><source>It loops while a round part rolls.</source><translation>Läuft in Schleife, solange ein rundes Teil rollt.</translation></message>
<message><source>Plain mass</source><translation>Bezugsmasse</translation></message>
<message><source>A part of this mass has pitch 1. One 32 times as heavy sounds an octave lower.</source><translation>Ein Teil dieser Masse hat die Tonhöhe 1. Ein 32-mal so schweres klingt eine Oktave tiefer.</translation></message>
<message><source>kg</source><translation>kg</translation></message>
<message><source>Loudness</source><translation>Lautstärke</translation></message>
<message><source>Only for</source><translation>Nur für</translation></message>
<message><source>The object types that have it. With none, every track has.</source><translation>Die Objekttypen, die sie haben. Ohne Angabe hat sie jede Spur.</translation></message>
<message><source>Sound</source><translation>Klang</translation></message>
<message><source>Stands in for it when it fires. A parameter named pitch transposes it from note 60, and one named velocity sets its loudness.</source><translation>Erklingt stellvertretend beim Auslösen. Ein Parameter namens pitch transponiert ihn ausgehend von Note 60, einer namens velocity bestimmt die Lautstärke.</translation></message>
<message><source>Scenarios can call it by this name.</source><translation>Szenarien können es mit diesem Namen ansprechen.</translation></message>
<message><source>Facing</source><translation>Ausrichtung</translation></message>
<message><source>The way it points. A thin window stands on this side of its cell.</source><translation>Wohin es zeigt. Ein dünnes Fenster steht an dieser Seite seiner Zelle.</translation></message>
<message><source>North</source><translation>Nord</translation></message>
<message><source>East</source><translation>Ost</translation></message>
<message><source>South</source><translation>Süd</translation></message>
<message><source>West</source><translation>West</translation></message>
<message><source>The cells that it covers, from its own eastward.</source><translation>Die Zellen, die es bedeckt, von der eigenen aus nach Osten.</translation></message>
<message><source>cells</source><translation>Zellen</translation></message>
<message><source>Length</source><translation>Länge</translation></message>
<message><source>The cells that it covers, from its own northward.</source><translation>Die Zellen, die es bedeckt, von der eigenen aus nach Norden.</translation></message>
<message><source>Stored items</source><translation>Gegenstände</translation></message>
<message><source>The types of the items inside. Their traits do not count as nearby.</source><translation>Die Typen der Gegenstände darin. Ihre Merkmale gelten nicht als in der Nähe.</translation></message>
<message><source>Objects</source><translation>Objekte</translation></message>
<message><source>The level's settings</source><translation>Die Einstellungen des Levels</translation></message>
<message><source>A name cannot be empty, or have a slash, colon or comma.</source><translation>Ein Name darf nicht leer sein und weder Schrägstrich noch Doppelpunkt oder Komma enthalten.</translation></message>
<message><source>The name "{0}" is taken.</source><translation>Der Name „{0}“ ist vergeben.</translation></message>
<message><source>The tile "{0}"</source><translation>Die Kachel „{0}“</translation></message>
<message><source>The track "{0}"</source><translation>Die Spur „{0}“</translation></message>
<message><source>Mixture</source><translation>Gemisch</translation></message>
<message><source>Trait</source><translation>Merkmal</translation></message>
<message><source>Tile kind</source><translation>Kachelart</translation></message>
<message><source>Object type</source><translation>Objekttyp</translation></message>
<message><source>Ambience config</source><translation>Ambiente-Konfiguration</translation></message>
<message><source>Game action</source><translation>Spielaktion</translation></message>
<message><source>Audio material</source><translation>Klangmaterial</translation></message>
<message><source>[{0}] is outside the level, which runs from [{1}] to [{2}].</source><translation>[{0}] liegt außerhalb des Levels, das von [{1}] bis [{2}] reicht.</translation></message>
<message><source>Pipe layer</source><translation>Rohrebene</translation></message>
<message><source>Runs on different layers cross. Layer 0 joins all layers.</source><translation>Leitungen auf verschiedenen Ebenen kreuzen sich. Ebene 0 verbindet alle Ebenen.</translation></message>
<message><source>Colours</source><translation>Farben</translation></message>
<message><source>Two pipes join if they share a colour, or either has none.</source><translation>Zwei Rohre verbinden sich, wenn sie eine Farbe gemeinsam haben oder eines keine hat.</translation></message>
<message><source>Shape</source><translation>Form</translation></message>
<message><source>The sides on which it joins. A bend turns clockwise from its facing; a tee lacks that side; a riser also joins risers above and below.</source><translation>Die Seiten, an denen es anschließt. Ein Bogen biegt von seiner Ausrichtung im Uhrzeigersinn ab; einem T-Stück fehlt diese Seite; ein Steigrohr schließt auch an Steigrohre darüber und darunter an.</translation></message>
<message><source>Any</source><translation>Beliebig</translation></message>
<message><source>Straight</source><translation>Gerade</translation></message>
<message><source>Bend</source><translation>Bogen</translation></message>
<message><source>Tee</source><translation>T-Stück</translation></message>
<message><source>End</source><translation>Ende</translation></message>
<message><source>Riser</source><translation>Steigrohr</translation></message>
<message><source>Flipped</source><translation>Gespiegelt</translation></message>
<message><source>Puts the side port on its left, not its right.</source><translation>Legt den Seitenanschluss nach links statt nach rechts.</translation></message>
<message><source>Bursts at</source><translation>Platzt bei</translation></message>
<message><source>The difference from its cell that bursts it; 0 for none.</source><translation>Die Druckdifferenz zur Zelle, bei der es platzt; 0 für nie.</translation></message>
<message><source>kPa</source><translation>kPa</translation></message>
<message><source>Burst</source><translation>Geplatzt</translation></message>
<message><source>A burst pipe is open to its cell.</source><translation>Ein geplatztes Rohr ist zu seiner Zelle hin offen.</translation></message>
<message><source>Volume</source><translation>Volumen</translation></message>
<message><source>What it adds to its network.</source><translation>Was es zu seinem Netz beiträgt.</translation></message>
<message><source>L</source><translation>L</translation></message>
<message><source>Contents</source><translation>Inhalt</translation></message>
<message><source>The mixture that it starts with.</source><translation>Das Gemisch, mit dem es beginnt.</translation></message>
<message><source>Filled to</source><translation>Gefüllt auf</translation></message>
<message><source>Its pressure at the start, before it fills its pipes.</source><translation>Der Druck zu Beginn, bevor es seine Rohre füllt.</translation></message>
<message><source>A level needs at least one cell.</source><translation>Ein Level braucht mindestens eine Zelle.</translation></message>
<message><source>{0} x {1} x {2} cells is past the limit of {3} a side, {4} decks and {5} cells in all.</source><translation>{0} x {1} x {2} Zellen überschreiten die Grenze von {3} je Seite, {4} Decks und insgesamt {5} Zellen.</translation></message>
<message><source>The level's title.</source><translation>Der Titel des Levels.</translation></message>
<message><source>Mixing rule</source><translation>Mischregel</translation></message>
<message><source>How neighbouring cells share gas.</source><translation>Wie benachbarte Zellen Gas austauschen.</translation></message>
<message><source>Interpolated</source><translation>Interpoliert</translation></message>
<message><source>Legacy</source><translation>Klassisch</translation></message>
<message><source>Gated</source><translation>Mit Sperre</translation></message>
<message><source>Capped</source><translation>Begrenzt</translation></message>
<message><source>The mixture that surrounds the station.</source><translation>Das Gemisch, das die Station umgibt.</translation></message>
<message><source>Ambience every</source><translation>Ambiente alle</translation></message>
<message><source>How often the listener's surroundings are checked.</source><translation>Wie oft die Umgebung des Hörers geprüft wird.</translation></message>
<message><source>Trait radius</source><translation>Merkmalradius</translation></message>
<message><source>How near a trait must be to count, through walls too.</source><translation>Wie nah ein Merkmal sein muss, um zu zählen, auch durch Wände.</translation></message>
<message><source>Camera buffer</source><translation>Kamerapuffer</translation></message>
<message><source>How long a watched chunk waits after a change before it updates.</source><translation>Wie lange ein beobachteter Chunk nach einer Änderung mit der Aktualisierung wartet.</translation></message>
<message><source>Slides and rolls</source><translation>Gleiten und Rollen</translation></message>
<message><source>Without them, only impacts sound.</source><translation>Ohne dies sind nur Aufpralle zu hören.</translation></message>
<message><source>Take over voices</source><translation>Stimmen ablösen</translation></message>
<message><source>When all voices are in use, a new sound takes the quietest. Otherwise it is dropped.</source><translation>Sind alle Stimmen belegt, übernimmt ein neuer Klang die leiseste. Andernfalls entfällt er.</translation></message>
<message><source>Tiles</source><translation>Kacheln</translation></message>
<message><source>Image</source><translation>Bild</translation></message>
<message><source>profile</source><translation>Profil</translation></message>
<message><source>Room</source><translation>Raum</translation></message>
<message><source>Area</source><translation>Bereich</translation></message>
<message><source>Ledger</source><translation>Bilanz</translation></message>
<message><source>The track's object is no longer in the level.</source><translation>Das Objekt der Spur ist nicht mehr im Level.</translation></message>
<message><source>The track's target has no action "{0}".</source><translation>Das Ziel der Spur hat keine Aktion „{0}“.</translation></message>
<message><source>"{0}" is outside the level.</source><translation>„{0}“ liegt außerhalb des Levels.</translation></message>
<message><source>The amount in one cell of 8,000 L.</source><translation>Die Menge in einer Zelle von 8.000 L.</translation></message>
<message><source>mol</source><translation>mol</translation></message>
<message><source>Temperature</source><translation>Temperatur</translation></message>
<message><source>K</source><translation>K</translation></message>
<message><source>"{0}" must be true or false.</source><translation>„{0}“ muss true oder false sein.</translation></message>
<message><source>"{0}" must be a whole number.</source><translation>„{0}“ muss eine Ganzzahl sein.</translation></message>
<message><source>"{0}" must be a number.</source><translation>„{0}“ muss eine Zahl sein.</translation></message>
<message><source>"{0}" must be text in quotes.</source><translation>„{0}“ muss Text in Anführungszeichen sein.</translation></message>
<message><source>"{0}" must be two numbers, [x, y].</source><translation>„{0}“ muss aus zwei Zahlen bestehen, [x, y].</translation></message>
<message><source>"{0}" must be three whole numbers, [x, y, deck].</source><translation>„{0}“ muss aus drei Ganzzahlen bestehen, [x, y, Deck].</translation></message>
<message><source>"{0}" must be an object's id.</source><translation>„{0}“ muss die ID eines Objekts sein.</translation></message>
<message><source>"{0}" must be a list of names.</source><translation>„{0}“ muss eine Liste von Namen sein.</translation></message>
<message><source>"{0}" must be a finite number.</source><translation>„{0}“ muss eine endliche Zahl sein.</translation></message>
<message><source>"{0}" must be at least {1}, not {2}.</source><translation>„{0}“ muss mindestens {1} sein, nicht {2}.</translation></message>
<message><source>"{0}" must be at most {1}, not {2}.</source><translation>„{0}“ darf höchstens {1} sein, nicht {2}.</translation></message>
<message><source>"{0}" must be one of {1}; not "{2}".</source><translation>„{0}“ muss einer der Werte {1} sein, nicht „{2}“.</translation></message>
<message><source>No area named "{0}" holds air.</source><translation>Kein Bereich namens „{0}“ enthält Luft.</translation></message>
<message><source>There is no pipe there.</source><translation>Dort ist kein Rohr.</translation></message>
<message><source>That tile is a wall, with no air to measure.</source><translation>Diese Kachel ist eine Wand ohne messbare Luft.</translation></message>
<message><source>That tile is outside, where nothing ever changes.</source><translation>Diese Kachel gehört zur Außenwelt, wo sich nie etwas ändert.</translation></message>
<message><source>Pressure</source><translation>Druck</translation></message>
<message><source>Gas</source><translation>Gas</translation></message>
<message><source>Energy</source><translation>Energie</translation></message>
<message><source>Net flow in</source><translation>Nettozufluss</translation></message>
<message><source>Strongest wind</source><translation>Stärkster Wind</translation></message>
<message><source>Seen by cameras</source><translation>Von Kameras erfasst</translation></message>
<message><source>Raw contacts</source><translation>Rohkontakte</translation></message>
<message><source>Kept contacts</source><translation>Behaltene Kontakte</translation></message>
<message><source>Merged contacts</source><translation>Vereinte Kontakte</translation></message>
<message><source>Bodies awake</source><translation>Aktive Körper</translation></message>
<message><source>Bullets</source><translation>Geschosse</translation></message>
<message><source>Hits</source><translation>Treffer</translation></message>
<message><source>Air blocks awake</source><translation>Aktive Luftblöcke</translation></message>
<message><source>Voices in use</source><translation>Belegte Stimmen</translation></message>
<message><source>Sounds dropped</source><translation>Entfallene Klänge</translation></message>
<message><source>Camera chunk updates</source><translation>Kamera-Chunk-Updates</translation></message>
<message><source>Time in air</source><translation>Zeit für Luft</translation></message>
<message><source>Time in bodies</source><translation>Zeit für Körper</translation></message>
<message><source>Time in patterns</source><translation>Zeit für Muster</translation></message>
<message><source>Time in ambience</source><translation>Zeit für Ambiente</translation></message>
<message><source>Time in cameras</source><translation>Zeit für Kameras</translation></message>
<message><source> from {0} s</source><translation> ab {0} s</translation></message>
<message><source>{0} by {1} s</source><translation>{0} bis spätestens {1} s</translation></message>
<message><source>{0} until {1} s</source><translation>{0} bis {1} s</translation></message>
<message><source> on [{0}]</source><translation> auf [{0}]</translation></message>
<message><source>{0} always</source><translation>{0} durchgehend</translation></message>
<message><source>{0}{1}: {2} at {3} s{4}</source><translation>{0}{1}: {2} bei {3} s{4}</translation></message>
<message><source>one at {0} s{1}</source><translation>eines bei {0} s{1}</translation></message>
<message><source>none{0}</source><translation>keines{0}</translation></message>
<message><source>no {0}</source><translation>kein Ereignis {0}</translation></message>
<message><source>"{0}" waited in vain for {1}</source><translation>„{0}“ wartete vergeblich auf {1}</translation></message>
<message><source>The run was stopped.</source><translation>Der Lauf wurde gestoppt.</translation></message>
<message><source>This event falls due at {0} s, too late for the scenario's end at {1} s.</source><translation>Dieses Ereignis wird bei {0} s fällig, zu spät für das Ende des Szenarios bei {1} s.</translation></message>
<message><source>{0} s is past the scenario's end at {1} s.</source><translation>{0} s liegt nach dem Ende des Szenarios bei {1} s.</translation></message>
<message><source>A probe needs one of "cell", "room", "area", "pipe" and "ledger".</source><translation>Eine Sonde braucht eines von "cell", "room", "area", "pipe" und "ledger".</translation></message>
<message><source>An event needs an "action" in quotes.</source><translation>Ein Ereignis braucht eine "action" in Anführungszeichen.</translation></message>
<message><source>action</source><translation>Aktion</translation></message>
<message><source>"{0}" is a tile: use the action "set_tile".</source><translation>„{0}“ ist eine Kachel: Verwenden Sie die Aktion "set_tile".</translation></message>
<message><source>"{0}" needs one of "at", "object" and "id".</source><translation>„{0}“ braucht eines von "at", "object" und "id".</translation></message>
<message><source>"{0}" is of the whole station, so it takes no probe.</source><translation>„{0}“ gilt für die ganze Station und nimmt daher keine Sonde an.</translation></message>
<message><source>The ledger has only "moles", "energy_j" and "flow_mol_s".</source><translation>Die Bilanz hat nur "moles", "energy_j" und "flow_mol_s".</translation></message>
<message><source>A pipe has no "{0}".</source><translation>Ein Rohr hat keinen Wert „{0}“.</translation></message>
<message><source>An expectation needs "below" or "above".</source><translation>Eine Erwartung braucht "below" oder "above".</translation></message>
<message><source>event</source><translation>Ereignis</translation></message>
<message><source>An expectation needs either "by" or "always = true".</source><translation>Eine Erwartung braucht entweder "by" oder "always = true".</translation></message>
<message><source>This expectation ends with "{0}", not "{1}".</source><translation>Diese Erwartung endet mit "{0}", nicht mit "{1}".</translation></message>
<message><source>No air tick lies from {0} s to {1} s, so nothing could be judged.</source><translation>Zwischen {0} s und {1} s liegt kein Luft-Tick, daher ließe sich nichts bewerten.</translation></message>
<message><source>This is a level. A scenario is a .toml file that names one.</source><translation>Dies ist ein Level. Ein Szenario ist eine .toml-Datei, die ein Level nennt.</translation></message>
<message><source>13,440 to a quarter note.</source><translation>13.440 je Viertelnote.</translation></message>
<message><source>Tracks of one group are muted and folded together.</source><translation>Spuren einer Gruppe werden gemeinsam stummgeschaltet und eingeklappt.</translation></message>
<message><source>The object that it drives. With none, the station.</source><translation>Das Objekt, das sie steuert. Ohne Angabe die Station.</translation></message>
<message><source>A later import finds the track by this.</source><translation>Daran erkennt ein späterer Import die Spur.</translation></message>
<message><source>Tempo</source><translation>Tempo</translation></message>
<message><source>Quarter notes a minute.</source><translation>Viertelnoten pro Minute.</translation></message>
<message><source>BPM</source><translation>BPM</translation></message>
<message><source>Beats a bar</source><translation>Schläge je Takt</translation></message>
<message><source>Beat</source><translation>Schlag</translation></message>
<message><source>4 for a quarter note, 8 for an eighth.</source><translation>4 für eine Viertelnote, 8 für eine Achtelnote.</translation></message>
<message><source>A meter's lower number must be 1, 2, 4, 8, 16, 32, 64 or 128, not {0}.</source><translation>Der Nenner einer Taktart muss 1, 2, 4, 8, 16, 32, 64 oder 128 sein, nicht {0}.</translation></message>
<message><source>A sound file, by its path from the level.</source><translation>Eine Audiodatei, mit Pfad relativ zum Level.</translation></message>
<message><source>First beat</source><translation>Erster Schlag</translation></message>
<message><source>The time of the first beat.</source><translation>Der Zeitpunkt des ersten Schlags.</translation></message>
<message><source>A score can have at most {0} tracks, {1} bars and {2} actions.</source><translation>Eine Partitur kann höchstens {0} Spuren, {1} Takte und {2} Aktionen haben.</translation></message>
<message><source>Measure</source><translation>Takt</translation></message>
<message><source>Action</source><translation>Aktion</translation></message>
<message><source>Break</source><translation>Bruch</translation></message>
<message><source>Ignite</source><translation>Zündung</translation></message>
<message><source>Firelock</source><translation>Brandschott</translation></message>
<message><source>Ambience</source><translation>Ambiente</translation></message>
<message><source>Hit</source><translation>Treffer</translation></message>
<message><source>Impact</source><translation>Aufprall</translation></message>
<message><source>Inner door</source><translation>Innentür</translation></message>
<message><source>The door to the station.</source><translation>Die Tür zur Station.</translation></message>
<message><source>Outer door</source><translation>Außentür</translation></message>
<message><source>The door to the outside.</source><translation>Die Tür nach außen.</translation></message>
<message><source>Inner vent</source><translation>Innenlüfter</translation></message>
<message><source>A vent in the chamber, on a pipe that stores the station's air.</source><translation>Ein Lüfter in der Kammer, an einem Rohr, das die Stationsluft speichert.</translation></message>
<message><source>Outer vent</source><translation>Außenlüfter</translation></message>
<message><source>A vent in the chamber for the outside's air. Not needed in space.</source><translation>Ein Lüfter in der Kammer für die Außenluft. Im Weltraum nicht nötig.</translation></message>
<message><source>Empty below</source><translation>Leer unter</translation></message>
<message><source>The chamber's pressure at which it stops pumping out.</source><translation>Der Kammerdruck, bei dem das Abpumpen endet.</translation></message>
<message><source>Phase</source><translation>Phase</translation></message>
<message><source>Idle</source><translation>Bereit</translation></message>
<message><source>Emptying</source><translation>Leert</translation></message>
<message><source>Filling</source><translation>Füllt</translation></message>
<message><source>Not linked</source><translation>Nicht verknüpft</translation></message>
<message><source>Opens to</source><translation>Öffnet nach</translation></message>
<message><source>Inside</source><translation>Innen</translation></message>
<message><source>Chamber</source><translation>Kammer</translation></message>
<message><source>Holds air from</source><translation>Enthält Luft von</translation></message>
<message><source>In this phase</source><translation>In dieser Phase</translation></message>
<message><source>ticks</source><translation>Ticks</translation></message>
<message><source>Cycle</source><translation>Schleusen</translation></message>
<message><source>Cycles an airlock to its other side.</source><translation>Schleust zur anderen Seite.</translation></message>
<message><source>Cycle in</source><translation>Einschleusen</translation></message>
<message><source>Cycles an airlock to the station.</source><translation>Schleust zur Station.</translation></message>
<message><source>Cycle out</source><translation>Ausschleusen</translation></message>
<message><source>Cycles an airlock to the outside.</source><translation>Schleust nach außen.</translation></message>
<message><source>The airlock controller must be linked to two doors and a vent.</source><translation>Die Schleusensteuerung muss mit zwei Türen und einem Lüfter verknüpft sein.</translation></message>
<message><source>Difference</source><translation>Differenz</translation></message>
<message><source>Is open</source><translation>Offen</translation></message>
<message><source>Air passes an open door.</source><translation>Eine offene Tür lässt Luft durch.</translation></message>
<message><source>Open</source><translation>Öffnen</translation></message>
<message><source>Opens a door.</source><translation>Öffnet eine Tür.</translation></message>
<message><source>Close</source><translation>Schließen</translation></message>
<message><source>Closes a door.</source><translation>Schließt eine Tür.</translation></message>
<message><source>Toggle</source><translation>Umschalten</translation></message>
<message><source>Opens a closed door, or closes an open one.</source><translation>Öffnet eine geschlossene Tür oder schließt eine offene.</translation></message>
<message><source>Closes in</source><translation>Schließt in</translation></message>
<message><source>Let through</source><translation>Durchlassen</translation></message>
<message><source>Opens a door, which closes again when nobody is in it.</source><translation>Öffnet eine Tür, die sich wieder schließt, sobald niemand darin steht.</translation></message>
<message><source>Closes at</source><translation>Schließt bei</translation></message>
<message><source>The difference across it that shuts it; 0 for none. It opens again below a fifth of this.</source><translation>Die Druckdifferenz, bei der es schließt; 0 für nie. Unter einem Fünftel davon öffnet es wieder.</translation></message>
<message><source>Tripped</source><translation>Ausgelöst</translation></message>
<message><source>Breaks at</source><translation>Bricht bei</translation></message>
<message><source>The difference across it that breaks it; 0 for none. So does a blow of 2.5 N s for each kPa.</source><translation>Die Druckdifferenz, bei der es bricht; 0 für nie. Ebenso wirkt ein Stoß von 2,5 N s je kPa.</translation></message>
<message><source>Shatter</source><translation>Zerbrechen</translation></message>
<message><source>Breaks a window.</source><translation>Zerbricht ein Fenster.</translation></message>
<message><source>Range</source><translation>Reichweite</translation></message>
<message><source>It sees a square that reaches this far, all round.</source><translation>Sie sieht ein Quadrat, das ringsum so weit reicht.</translation></message>
<message><source>Networks</source><translation>Netze</translation></message>
<message><source>A viewer on one of these may use it.</source><translation>Ein Betrachter in einem dieser Netze darf sie nutzen.</translation></message>
<message><source>X-ray</source><translation>Röntgen</translation></message>
<message><source>It sees through walls.</source><translation>Sie sieht durch Wände.</translation></message>
<message><source>Easing</source><translation>Verlauf</translation></message>
<message><source>Smooth</source><translation>Weich</translation></message>
<message><source>Linear</source><translation>Linear</translation></message>
<message><source>In</source><translation>Anlaufend</translation></message>
<message><source>Out</source><translation>Auslaufend</translation></message>
<message><source>Overshoot</source><translation>Überschwingend</translation></message>
<message><source>Present</source><translation>Anwesend</translation></message>
<message><source>One that is not waits for Spawn.</source><translation>Andernfalls wartet er auf „Erscheinen“.</translation></message>
<message><source>Size</source><translation>Größe</translation></message>
<message><source>To</source><translation>Nach</translation></message>
<message><source>By</source><translation>Um</translation></message>
<message><source>Eastward and southward.</source><translation>Nach Osten und nach Süden.</translation></message>
<message><source>Rate</source><translation>Rate</translation></message>
<message><source>Clockwise.</source><translation>Im Uhrzeigersinn.</translation></message>
<message><source>°/s</source><translation>°/s</translation></message>
<message><source>Heading</source><translation>Kurs</translation></message>
<message><source>Clockwise from north.</source><translation>Im Uhrzeigersinn ab Norden.</translation></message>
<message><source>Spawn</source><translation>Erscheinen</translation></message>
<message><source>Makes it appear on a tile.</source><translation>Lässt ihn auf einer Kachel erscheinen.</translation></message>
<message><source>Despawn</source><translation>Verschwinden</translation></message>
<message><source>Makes it go.</source><translation>Lässt ihn verschwinden.</translation></message>
<message><source>Move to</source><translation>Bewegen nach</translation></message>
<message><source>Flies to a tile, over any walls.</source><translation>Fliegt zu einer Kachel, über alle Wände hinweg.</translation></message>
<message><source>Move by</source><translation>Bewegen um</translation></message>
<message><source>Flies on from where its last move ends.</source><translation>Fliegt vom Ende der letzten Bewegung aus weiter.</translation></message>
<message><source>Spin</source><translation>Rotieren</translation></message>
<message><source>Turns until it is told to spin at 0.</source><translation>Dreht sich, bis die Rotation auf 0 gesetzt wird.</translation></message>
<message><source>Turn to</source><translation>Drehen nach</translation></message>
<message><source>Points it.</source><translation>Richtet ihn aus.</translation></message>
<message><source>Flare</source><translation>Aufleuchten</translation></message>
<message><source>Flashes, and fades.</source><translation>Blitzt auf und verblasst.</translation></message>
<message><source>Fire like</source><translation>Feuern wie</translation></message>
<message><source>Fires as an emitter is set up to.</source><translation>Feuert mit den Einstellungen eines Emitters.</translation></message>
<message><source>Emitter</source><translation>Emitter</translation></message>
<message><source>Seconds</source><translation>Sekunden</translation></message>
<message><source>Pattern</source><translation>Muster</translation></message>
<message><source>What Fire fires.</source><translation>Was „Feuern“ abfeuert.</translation></message>
<message><source>Ring</source><translation>Ring</translation></message>
<message><source>Fan</source><translation>Fächer</translation></message>
<message><source>Spiral</source><translation>Spirale</translation></message>
<message><source>Aimed</source><translation>Gezielt</translation></message>
<message><source>Stepwise</source><translation>Schrittweise</translation></message>
<message><source>Count</source><translation>Anzahl</translation></message>
<message><source>The bullets of a ring or fan; the arms of a spiral.</source><translation>Die Geschosse eines Rings oder Fächers; die Arme einer Spirale.</translation></message>
<message><source>Spread</source><translation>Streuung</translation></message>
<message><source>Of a fan, from its first bullet to its last.</source><translation>Eines Fächers, vom ersten bis zum letzten Geschoss.</translation></message>
<message><source>Turn</source><translation>Drehung</translation></message>
<message><source>Of a spiral, from one shot to the next.</source><translation>Einer Spirale, von Schuss zu Schuss.</translation></message>
<message><source>Speed</source><translation>Geschw.</translation></message>
<message><source>tiles/s</source><translation>Kacheln/s</translation></message>
<message><source>Acceleration</source><translation>Beschleunigung</translation></message>
<message><source>Below zero, bullets slow and come back.</source><translation>Unter null werden Geschosse langsamer und kehren um.</translation></message>
<message><source>tiles/s²</source><translation>Kacheln/s²</translation></message>
<message><source>Curve</source><translation>Kurve</translation></message>
<message><source>How fast bullets turn clockwise.</source><translation>Wie schnell Geschosse im Uhrzeigersinn abdrehen.</translation></message>
<message><source>Lifetime</source><translation>Lebensdauer</translation></message>
<message><source>Of each shot.</source><translation>Jedes Schusses.</translation></message>
<message><source>Shot</source><translation>Schuss</translation></message>
<message><source>Zap</source><translation>Zap</translation></message>
<message><source>Kick</source><translation>Kick</translation></message>
<message><source>Snare</source><translation>Snare</translation></message>
<message><source>Hat</source><translation>Hi-Hat</translation></message>
<message><source>Shots</source><translation>Schüsse</translation></message>
<message><source>Aim</source><translation>Zielwinkel</translation></message>
<message><source>Clockwise from the way it faces.</source><translation>Im Uhrzeigersinn ab der Ausrichtung.</translation></message>
<message><source>Set aim</source><translation>Zielen</translation></message>
<message><source>Turns it.</source><translation>Dreht ihn.</translation></message>
<message><source>Fire</source><translation>Feuern</translation></message>
<message><source>Fires as it is set up.</source><translation>Feuert wie eingestellt.</translation></message>
<message><source>Fires all round.</source><translation>Feuert ringsum.</translation></message>
<message><source>Fires the way it points.</source><translation>Feuert in Zielrichtung.</translation></message>
<message><source>Fires a ring that is turned further at each shot.</source><translation>Feuert einen Ring, der mit jedem Schuss weitergedreht wird.</translation></message>
<message><source>Fires a fan at the listener.</source><translation>Feuert einen Fächer auf den Hörer.</translation></message>
<message><source>Fires the next bullet of a fan.</source><translation>Feuert das nächste Geschoss eines Fächers.</translation></message>
<message><source>Set colour</source><translation>Farbe setzen</translation></message>
<message><source>Of its later bullets.</source><translation>Der künftigen Geschosse.</translation></message>
<message><source>Set flight</source><translation>Flug setzen</translation></message>
<message><source>kJ a tick</source><translation>kJ je Tick</translation></message>
<message><source>Target</source><translation>Ziel</translation></message>
<message><source>It stops at this temperature.</source><translation>Stoppt bei dieser Temperatur.</translation></message>
<message><source>Duty</source><translation>Betrieb</translation></message>
<message><source>Whether it adds heat or takes it away.</source><translation>Ob es Wärme zuführt oder entzieht.</translation></message>
<message><source>Heat</source><translation>Heizen</translation></message>
<message><source>Cool</source><translation>Kühlen</translation></message>
<message><source>Power</source><translation>Leistung</translation></message>
<message><source>The most heat that it moves.</source><translation>Die Wärme, die es höchstens überträgt.</translation></message>
<message><source>kW</source><translation>kW</translation></message>
<message><source>Set target</source><translation>Ziel setzen</translation></message>
<message><source>Sets a heater's or cooler's target.</source><translation>Setzt den Zielwert eines Heizers oder Kühlers.</translation></message>
<message><source>Size (NTU)</source><translation>Größe (NTU)</translation></message>
<message><source>Matched flows reclaim NTU / (1 + NTU) of the heat.</source><translation>Gleich starke Ströme gewinnen NTU / (1 + NTU) der Wärme zurück.</translation></message>
<message><source>Exchanged</source><translation>Übertragen</translation></message>
<message><source>Flash</source><translation>Blitzen</translation></message>
<message><source>Glows in a colour, and fades.</source><translation>Leuchtet in einer Farbe auf und verblasst.</translation></message>
<message><source>On</source><translation>Ein</translation></message>
<message><source>While it is off, it does nothing.</source><translation>Ausgeschaltet tut es nichts.</translation></message>
<message><source>Switch on</source><translation>Einschalten</translation></message>
<message><source>Switches it on.</source><translation>Schaltet es ein.</translation></message>
<message><source>Switch off</source><translation>Ausschalten</translation></message>
<message><source>Switches it off.</source><translation>Schaltet es aus.</translation></message>
<message><source>Flow</source><translation>Durchfluss</translation></message>
<message><source>mol a tick</source><translation>mol je Tick</translation></message>
<message><source>The volume that it takes from its inlet each tick.</source><translation>Das Volumen, das es je Tick aus dem Einlass entnimmt.</translation></message>
<message><source>Direction</source><translation>Richtung</translation></message>
<message><source>Up</source><translation>Oben</translation></message>
<message><source>Down</source><translation>Unten</translation></message>
<message><source>m</source><translation>m</translation></message>
<message><source>A crate is six panels, and a cart a bed on four wheels.</source><translation>Eine Kiste besteht aus sechs Platten, ein Wagen aus einer Ladefläche auf vier Rädern.</translation></message>
<message><source>Box</source><translation>Quader</translation></message>
<message><source>Cylinder</source><translation>Zylinder</translation></message>
<message><source>Ball</source><translation>Kugel</translation></message>
<message><source>Crate</source><translation>Kiste</translation></message>
<message><source>Cart</source><translation>Wagen</translation></message>
<message><source>Across the way it faces. The diameter of a cylinder or ball.</source><translation>Quer zur Ausrichtung. Bei Zylinder oder Kugel der Durchmesser.</translation></message>
<message><source>Along the way it faces.</source><translation>Längs der Ausrichtung.</translation></message>
<message><source>For a cylinder, along its axis.</source><translation>Bei einem Zylinder längs seiner Achse.</translation></message>
<message><source>Lying</source><translation>Liegend</translation></message>
<message><source>On its side, so that a cylinder rolls the way it faces.</source><translation>Auf der Seite, sodass ein Zylinder in seiner Ausrichtung rollt.</translation></message>
<message><source>Mass</source><translation>Masse</translation></message>
<message><source>Shift</source><translation>Versatz</translation></message>
<message><source>From the middle of its tile: to its left, and ahead.</source><translation>Von der Kachelmitte aus: nach links und nach vorn.</translation></message>
<message><source>Elevation</source><translation>Höhenlage</translation></message>
<message><source>Of its underside. With nothing to hold it up, it falls.</source><translation>Der Unterseite. Ohne Halt fällt es herab.</translation></message>
<message><source>Construction</source><translation>Konstruktion</translation></message>
<message><source>Parts that touch and have the same name here are attached. With none, it is loose.</source><translation>Teile, die sich berühren und hier denselben Namen haben, sind verbunden. Ohne Namen ist es lose.</translation></message>
<message><source>Joint</source><translation>Gelenk</translation></message>
<message><source>On an axle, it turns about its own axis.</source><translation>Mit einer Achse dreht es sich um sich selbst.</translation></message>
<message><source>Rigid</source><translation>Starr</translation></message>
<message><source>Axle</source><translation>Achse</translation></message>
<message><source>Strength</source><translation>Festigkeit</translation></message>
<message><source>The damage that breaks one of its attachments.</source><translation>Der Schaden, bei dem eine seiner Verbindungen bricht.</translation></message>
<message><source>N s</source><translation>N s</translation></message>
<message><source>Anchored</source><translation>Verankert</translation></message>
<message><source>It is only scenery, and is not simulated.</source><translation>Es ist nur Kulisse und wird nicht simuliert.</translation></message>
<message><source>m/s</source><translation>m/s</translation></message>
<message><source>Upward</source><translation>Aufwärts</translation></message>
<message><source>Within</source><translation>Innerhalb</translation></message>
<message><source>From the middle of that tile.</source><translation>Von der Mitte dieser Kachel aus.</translation></message>
<message><source>Push</source><translation>Stoßen</translation></message>
<message><source>Adds to its speed.</source><translation>Erhöht seine Geschwindigkeit.</translation></message>
<message><source>Pull</source><translation>Ziehen</translation></message>
<message><source>Drags it towards a tile until it is let go.</source><translation>Zieht es zu einer Kachel, bis es losgelassen wird.</translation></message>
<message><source>Let go</source><translation>Loslassen</translation></message>
<message><source>Ends a pull.</source><translation>Beendet das Ziehen.</translation></message>
<message><source>Sets the pressure that a regulator or mixer keeps.</source><translation>Setzt den Druck, den ein Regler oder Mischer hält.</translation></message>
<message><source>Limit</source><translation>Grenze</translation></message>
<message><source>It stalls at this pressure in its outlet. The default bursts pipes.</source><translation>Stoppt bei diesem Druck im Auslass. Der Standardwert lässt Rohre platzen.</translation></message>
<message><source>Set rate</source><translation>Rate setzen</translation></message>
<message><source>Sets a volume pump's rate.</source><translation>Setzt die Rate einer Volumenpumpe.</translation></message>
<message><source>The pressure that it keeps.</source><translation>Der Druck, der gehalten wird.</translation></message>
<message><source>Keeps</source><translation>Regelt</translation></message>
<message><source>It fills its outlet up to the target, or drains its inlet down to it.</source><translation>Füllt den Auslass bis zum Zielwert oder leert den Einlass bis dahin.</translation></message>
<message><source>Outlet</source><translation>Auslass</translation></message>
<message><source>Inlet</source><translation>Einlass</translation></message>
<message><source>The gas that leaves by its side. The rest goes straight on.</source><translation>Das Gas, das seitlich austritt. Der Rest strömt geradeaus.</translation></message>
<message><source>It fills neither outlet further than this.</source><translation>Füllt keinen der Auslässe über diesen Wert.</translation></message>
<message><source>Set gas</source><translation>Gas setzen</translation></message>
<message><source>Chooses the gas that a filter takes out.</source><translation>Wählt das Gas, das ein Filter abscheidet.</translation></message>
<message><source>From side</source><translation>Seitenanteil</translation></message>
<message><source>The share of the moles that comes from its side inlet.</source><translation>Der Anteil der Stoffmenge, der aus dem seitlichen Einlass kommt.</translation></message>
<message><source>It fills its outlet up to this.</source><translation>Füllt den Auslass bis zu diesem Wert.</translation></message>
<message><source>Set ratio</source><translation>Anteil setzen</translation></message>
<message><source>Sets a mixer's ratio.</source><translation>Setzt das Mischverhältnis eines Mischers.</translation></message>
<message><source>Exhaust</source><translation>Abluft</translation></message>
<message><source>Its other end: its pipe, or overboard.</source><translation>Das andere Ende: sein Rohr oder außenbords.</translation></message>
<message><source>Each tick it moves as much gas as gives one cell this pressure.</source><translation>Bewegt je Tick so viel Gas, wie einer Zelle diesen Druck gibt.</translation></message>
<message><source>Pipe limit</source><translation>Rohrgrenze</translation></message>
<message><source>It fills its pipe no further than this.</source><translation>Füllt sein Rohr nicht über diesen Wert.</translation></message>
<message><source>Mode</source><translation>Modus</translation></message>
<message><source>Inward takes gas from the room. Outward fills the room.</source><translation>„Ansaugen“ entnimmt dem Raum Gas. „Ausblasen“ füllt den Raum.</translation></message>
<message><source>Inward</source><translation>Ansaugen</translation></message>
<message><source>Outward</source><translation>Ausblasen</translation></message>
<message><source>Room limit</source><translation>Raumgrenze</translation></message>
<message><source>It fills its cell no further than this.</source><translation>Füllt seine Zelle nicht über diesen Wert.</translation></message>
<message><source>Reach</source><translation>Reichweite</translation></message>
<message><source>It draws from the cells within this many steps.</source><translation>Saugt aus den Zellen im Umkreis so vieler Schritte an.</translation></message>
<message><source>Set mode</source><translation>Modus setzen</translation></message>
<message><source>Turns a vent round.</source><translation>Kehrt einen Lüfter um.</translation></message>
<message><source>Set limit</source><translation>Grenze setzen</translation></message>
<message><source>Sets the pressure that a vent fills its cell to.</source><translation>Setzt den Druck, bis zu dem ein Lüfter seine Zelle füllt.</translation></message>
<message><source>Whether it takes this gas out of the room.</source><translation>Ob er dem Raum dieses Gas entzieht.</translation></message>
<message><source>Says whether a scrubber takes a gas.</source><translation>Legt fest, ob ein Luftreiniger ein Gas entzieht.</translation></message>
<message><source>Taken</source><translation>Entzogen</translation></message>
<message><source>Next</source><translation>Nächster</translation></message>
<message><source>The waypoint after it. With none, the route starts again.</source><translation>Der folgende Wegpunkt. Ohne Angabe beginnt die Route von vorn.</translation></message>
<message><source>Wait</source><translation>Warten</translation></message>
<message><source>How long a walker stays here.</source><translation>Wie lange eine Person hier bleibt.</translation></message>
<message><source>Route</source><translation>Route</translation></message>
<message><source>The first waypoint that it walks to.</source><translation>Der erste Wegpunkt, der angesteuert wird.</translation></message>
<message><source>Heading for</source><translation>Unterwegs zu</translation></message>
<message><source>Next step in</source><translation>Nächster Schritt in</translation></message>
<message><source>Step</source><translation>Schritt</translation></message>
<message><source>Takes a step, if the way is free. Doors open.</source><translation>Macht einen Schritt, wenn der Weg frei ist. Türen öffnen sich.</translation></message>
<message><source>There is no listener. Place one, or use put_listener.</source><translation>Es gibt keinen Hörer. Platzieren Sie einen oder verwenden Sie put_listener.</translation></message>
<message><source>A device cannot be placed inside a wall.</source><translation>Ein Gerät kann nicht in einer Wand platziert werden.</translation></message>
<message><source>There is no "{0}" on that tile.</source><translation>Auf dieser Kachel ist kein Objekt „{0}“.</translation></message>
<message><source>Nobody can stand inside a wall.</source><translation>Niemand kann in einer Wand stehen.</translation></message>
<message><source>Gas cannot be added inside a wall.</source><translation>In einer Wand kann kein Gas hinzugefügt werden.</translation></message>
<message><source>Amount</source><translation>Menge</translation></message>
<message><source>Breach</source><translation>Leck</translation></message>
<message><source>Opens a cell, and whatever sealed it, to the outside.</source><translation>Öffnet eine Zelle samt allem, was sie abdichtete, nach außen.</translation></message>
<message><source>Place</source><translation>Platzieren</translation></message>
<message><source>Adds an object. Its fields are further keys.</source><translation>Fügt ein Objekt hinzu. Seine Felder sind weitere Schlüssel.</translation></message>
<message><source>Remove</source><translation>Entfernen</translation></message>
<message><source>Takes the objects of a type off a tile.</source><translation>Entfernt die Objekte eines Typs von einer Kachel.</translation></message>
<message><source>Set tile</source><translation>Kachel setzen</translation></message>
<message><source>Lays a tile, as when a breach is mended.</source><translation>Legt eine Kachel, etwa um ein Leck zu schließen.</translation></message>
<message><source>Spark</source><translation>Funke</translation></message>
<message><source>Lights a cell that holds volatiles and oxygen.</source><translation>Entzündet eine Zelle, die Brenngas und Sauerstoff enthält.</translation></message>
<message><source>Put the listener</source><translation>Hörer setzen</translation></message>
<message><source>Moves the listener to a tile, or makes one there.</source><translation>Versetzt den Hörer auf eine Kachel oder erzeugt dort einen.</translation></message>
<message><source>Walk</source><translation>Gehen</translation></message>
<message><source>Has the listener take a step, if the way is free.</source><translation>Lässt den Hörer einen Schritt machen, wenn der Weg frei ist.</translation></message>
<message><source>Check now</source><translation>Jetzt prüfen</translation></message>
<message><source>Picks the listener's ambience without waiting for the period.</source><translation>Wählt das Ambiente des Hörers, ohne das Intervall abzuwarten.</translation></message>
<message><source>Add gas</source><translation>Gas zugeben</translation></message>
<message><source>Puts gas into a cell.</source><translation>Gibt Gas in eine Zelle.</translation></message>
<message><source>Play sound</source><translation>Klang abspielen</translation></message>
<message><source>Plays a clip, which is heard everywhere.</source><translation>Spielt einen Clip ab, der überall zu hören ist.</translation></message>
<message><source>Clip</source><translation>Clip</translation></message>
<message><source>Pitch</source><translation>Tonhöhe</translation></message>
<message><source>semitones</source><translation>Halbtöne</translation></message>
<message><source>Clear bullets</source><translation>Geschosse löschen</translation></message>
<message><source>Takes away all that are in flight.</source><translation>Entfernt alle, die im Flug sind.</translation></message>
<message><source>The station has no action "{0}".</source><translation>Die Station hat keine Aktion „{0}“.</translation></message>
<message><source>Nothing there has the action "{0}".</source><translation>Dort hat nichts die Aktion „{0}“.</translation></message>
<message><source>error</source><translation>Fehler</translation></message>
<message><source>warning</source><translation>Warnung</translation></message>
<message><source>note</source><translation>Hinweis</translation></message>
<message><source>{0} at {1}</source><translation>{0} bei {1}</translation></message>
<message><source>Errors: {0}. Warnings: {1}. Notes: {2}. Accepted: {3}.</source><translation>Fehler: {0}. Warnungen: {1}. Hinweise: {2}. Akzeptiert: {3}.</translation></message>
<message><source>List what is wrong with levels.</source><translation>Probleme in Leveln auflisten.</translation></message>
<message><source>Print findings as annotations for GitHub Actions.</source><translation>Befunde als Annotationen für GitHub Actions ausgeben.</translation></message>
<message><source>--{0} needs a file. For one that is named -, write ./-</source><translation>--{0} braucht eine Datei. Für eine mit dem Namen - schreiben Sie ./-</translation></message>
<message><source>--{0} would overwrite this file, which is being read.</source><translation>--{0} würde diese Datei überschreiben, die gerade gelesen wird.</translation></message>
<message><source>What the format cannot hold is in {0}. Keep it beside the map.</source><translation>Was das Format nicht aufnehmen kann, steht in {0}. Bewahren Sie die Datei neben der Karte auf.</translation></message>
<message><source>Write a level in the format of OUT's extension.</source><translation>Ein Level im Format der Dateiendung von OUT schreiben.</translation></message>
<message><source>Added</source><translation>Hinzugefügt</translation></message>
<message><source>Removed</source><translation>Entfernt</translation></message>
<message><source>Changed</source><translation>Geändert</translation></message>
<message><source>Differences</source><translation>Unterschiede</translation></message>
<message><source>No differences.</source><translation>Keine Unterschiede.</translation></message>
<message><source>List what differs between two levels, by tile and object.</source><translation>Unterschiede zweier Level nach Kachel und Objekt auflisten.</translation></message>
<message><source>Also draw NEW, with the differences marked.</source><translation>Auch NEW zeichnen, mit markierten Unterschieden.</translation></message>
<message><source>Draw this deck, not the first that differs.</source><translation>Dieses Deck zeichnen statt des ersten abweichenden.</translation></message>
<message><source>Pixels a tile.</source><translation>Pixel je Kachel.</translation></message>
<message><source>A LEVEL is a .bulkhead, .dmm, .tmx, .tmj or MIDI file; a SCENARIO is a .toml file.</source><translation>LEVEL ist eine .bulkhead-, .dmm-, .tmx-, .tmj- oder MIDI-Datei; SCENARIO ist eine .toml-Datei.</translation></message>
<message><source>"bulkhead-cli COMMAND --help" lists a command's options.</source><translation>"bulkhead-cli COMMAND --help" listet die Optionen eines Befehls auf.</translation></message>
<message><source>Exit status: 0 fine, 1 a check found an error or an expectation failed, 2 bad input or usage.</source><translation>Exit-Status: 0 in Ordnung, 1 Prüfung fand einen Fehler oder Erwartung schlug fehl, 2 Eingabe oder Aufruf ungültig.</translation></message>
<message><source>Read SS13 paths with this profile: a name, or a .toml file.</source><translation>SS13-Pfade mit diesem Profil lesen: ein Name oder eine .toml-Datei.</translation></message>
<message><source>Print one JSON document.</source><translation>Ein einzelnes JSON-Dokument ausgeben.</translation></message>
<message><source>Show this help.</source><translation>Diese Hilfe anzeigen.</translation></message>
<message><source>Usage: bulkhead-cli {0} [options] {1}</source><translation>Aufruf: bulkhead-cli {0} [Optionen] {1}</translation></message>
<message><source>Commands:</source><translation>Befehle:</translation></message>
<message><source>Options:</source><translation>Optionen:</translation></message>
<message><source>Air tiles</source><translation>Luftkacheln</translation></message>
<message><source>Areas</source><translation>Bereiche</translation></message>
<message><source>Profile</source><translation>Profil</translation></message>
<message><source>{0} types have no rule. The commonest:</source><translation>{0} Typen haben keine Regel. Die häufigsten:</translation></message>
<message><source>Summarise a level.</source><translation>Ein Level zusammenfassen.</translation></message>
<message><source>--at needs three whole numbers, X,Y,Z; not "{0}".</source><translation>--at braucht drei Ganzzahlen, X,Y,Z, nicht „{0}“.</translation></message>
<message><source>sound</source><translation>Klang</translation></message>
<message><source>Say which tile with --at X,Y,Z.</source><translation>Geben Sie die Kachel mit --at X,Y,Z an.</translation></message>
<message><source>air</source><translation>Luft</translation></message>
<message><source>camera</source><translation>Kamera</translation></message>
<message><source>sees it</source><translation>sieht sie</translation></message>
<message><source>none sees it</source><translation>keine sieht sie</translation></message>
<message><source>pipe</source><translation>Rohr</translation></message>
<message><source>layer {0}, network {1} of {2} L, {3} kPa</source><translation>Ebene {0}, Netz {1} mit {2} L, {3} kPa</translation></message>
<message><source>Show tiles at time 0.</source><translation>Kacheln zum Zeitpunkt 0 anzeigen.</translation></message>
<message><source>A tile, in the level's own coordinates. May be repeated.</source><translation>Eine Kachel in den Koordinaten des Levels. Mehrfach möglich.</translation></message>
<message><source>Cannot write to standard output.</source><translation>In die Standardausgabe kann nicht geschrieben werden.</translation></message>
<message><source>command</source><translation>Befehl</translation></message>
<message><source>Name the picture with --output FILE.png.</source><translation>Benennen Sie das Bild mit --output FILE.png.</translation></message>
<message><source>The picture would be more than {0} pixels across. Use a smaller --scale.</source><translation>Das Bild wäre mehr als {0} Pixel breit oder hoch. Verwenden Sie ein kleineres --scale.</translation></message>
<message><source>Draw a level, or a moment of a scenario.</source><translation>Ein Level oder einen Moment eines Szenarios zeichnen.</translation></message>
<message><source>The picture to write.</source><translation>Das zu schreibende Bild.</translation></message>
<message><source>One of: {0}.</source><translation>Eines von: {0}.</translation></message>
<message><source>Use the overlay's logarithmic scale.</source><translation>Die logarithmische Skala des Overlays verwenden.</translation></message>
<message><source>Simulate this many seconds first.</source><translation>Zuvor so viele Sekunden simulieren.</translation></message>
<message><source>Draw this deck, not the lowest.</source><translation>Dieses Deck zeichnen statt des untersten.</translation></message>
<message><source>ok</source><translation>ok</translation></message>
<message><source>failed</source><translation>fehlgeschlagen</translation></message>
<message><source>{0} of {1} scenarios passed</source><translation>{0} von {1} Szenarien bestanden</translation></message>
<message><source>Error</source><translation>Fehler</translation></message>
<message><source>Failed</source><translation>Fehlgeschlagen</translation></message>
<message><source>Passed</source><translation>Bestanden</translation></message>
<message><source>Line {0}: {1}</source><translation>Zeile {0}: {1}</translation></message>
<message><source>This folder has no .toml file.</source><translation>Dieser Ordner enthält keine .toml-Datei.</translation></message>
<message><source>--shard must be K/N, with K from 1 to N; not "{0}".</source><translation>--shard muss K/N sein, mit K von 1 bis N, nicht „{0}“.</translation></message>
<message><source>--wav takes at most {0} s.</source><translation>--wav erlaubt höchstens {0} s.</translation></message>
<message><source>{0} of {1} scenarios done</source><translation>{0} von {1} Szenarien fertig</translation></message>
<message><source>{0} of {1} passed.</source><translation>{0} von {1} bestanden.</translation></message>
<message><source>Simulate scenarios, or folders of them, and judge their expectations.</source><translation>Szenarien oder ganze Ordner davon simulieren und ihre Erwartungen bewerten.</translation></message>
<message><source>Write each probe's readings at each air tick. Each of several scenarios gets FILE-NAME.</source><translation>Die Messwerte jeder Sonde je Luft-Tick schreiben. Bei mehreren Szenarien erhält jedes FILE-NAME.</translation></message>
<message><source>Write what happened, as JSON Lines. The same goes for this.</source><translation>Die Ereignisse als JSON Lines schreiben. Hier gilt dasselbe.</translation></message>
<message><source>Write what the listener hears, with the soundtrack. And for this.</source><translation>Schreiben, was der Hörer hört, samt Soundtrack. Hier ebenso.</translation></message>
<message><source>Write all the results as JUnit XML.</source><translation>Alle Ergebnisse als JUnit-XML schreiben.</translation></message>
<message><source>Write a report with graphs.</source><translation>Einen Bericht mit Graphen schreiben.</translation></message>
<message><source>Scenarios to run side by side. By default, one for each core.</source><translation>Parallel auszuführende Szenarien. Standard: eines je Kern.</translation></message>
<message><source>Run only every Nth scenario, from the Kth.</source><translation>Nur jedes N-te Szenario ausführen, ab dem K-ten.</translation></message>
<message><source>Threads for air. The result is the same with any number.</source><translation>Threads für die Luft. Das Ergebnis ist bei jeder Anzahl gleich.</translation></message>
<message><source>List a score's actions with their times, for a game to play.</source><translation>Die Aktionen einer Partitur mit ihren Zeiten auflisten, zum Abspielen in einem Spiel.</translation></message>
<message><source>Write them as CSV.</source><translation>Als CSV schreiben.</translation></message>
<message><source>Seconds for a vent to empty a room: Bulkhead's, with the Stationeers article's in brackets.</source><translation>Sekunden, bis eine Lüftung einen Raum leert: Bulkheads Werte, die des Stationeers-Artikels in Klammern.</translation></message>
<message><source>All are within 15% or 2 s, but for: * out of reach for a rule of this kind; ! a fault.</source><translation>Alle liegen innerhalb von 15 % oder 2 s, außer: * für eine Regel dieser Art unerreichbar; ! ein Fehler.</translation></message>
<message><source>Repeat the Stationeers article's experiments with each mixing rule.</source><translation>Die Versuche des Stationeers-Artikels mit jeder Mischregel wiederholen.</translation></message>
<message><source>{0} BPM, first beat at {1} s</source><translation>{0} BPM, erster Schlag bei {1} s</translation></message>
<message><source>Find the tempo and the first beat of a sound file.</source><translation>Tempo und ersten Schlag einer Audiodatei ermitteln.</translation></message>
<message><source>Metal</source><translation>Metall</translation></message>
<message><source>Wood</source><translation>Holz</translation></message>
<message><source>Glass</source><translation>Glas</translation></message>
<message><source>Rubber</source><translation>Gummi</translation></message>
<message><source>Plastic</source><translation>Kunststoff</translation></message>
<message><source>101.3 kPa at 20 °C, 21% oxygen.</source><translation>101,3 kPa bei 20 °C, 21 % Sauerstoff.</translation></message>
<message><source>Vacuum</source><translation>Vakuum</translation></message>
<message><source>Cold room</source><translation>Kühlraum</translation></message>
<message><source>Server room</source><translation>Serverraum</translation></message>
<message><source>Nitrogen at 80 K.</source><translation>Stickstoff bei 80 K.</translation></message>
<message><source>Compressed air</source><translation>Druckluft</translation></message>
<message><source>Air tank</source><translation>Lufttank</translation></message>
<message><source>Compressed oxygen</source><translation>Sauerstoff unter Druck</translation></message>
<message><source>Oxygen tank</source><translation>Sauerstofftank</translation></message>
<message><source>Compressed nitrogen</source><translation>Stickstoff unter Druck</translation></message>
<message><source>Nitrogen tank</source><translation>Stickstofftank</translation></message>
<message><source>Compressed carbon dioxide</source><translation>Kohlendioxid unter Druck</translation></message>
<message><source>Carbon dioxide tank</source><translation>Kohlendioxidtank</translation></message>
<message><source>Compressed volatiles</source><translation>Brenngas unter Druck</translation></message>
<message><source>Volatiles tank</source><translation>Brenngastank</translation></message>
<message><source>Compressed nitrous oxide</source><translation>Lachgas unter Druck</translation></message>
<message><source>Nitrous oxide tank</source><translation>Lachgastank</translation></message>
<message><source>Fuel mix</source><translation>Treibstoffgemisch</translation></message>
<message><source>Fuel</source><translation>Treibstoff</translation></message>
<message><source>Two parts volatiles to one of oxygen. It burns from a spark.</source><translation>Zwei Teile Brenngas auf einen Teil Sauerstoff. Ein Funke entzündet es.</translation></message>
<message><source>Space</source><translation>Weltraum</translation></message>
<message><source>Moon</source><translation>Mond</translation></message>
<message><source>Mars</source><translation>Mars</translation></message>
<message><source>Europa</source><translation>Europa</translation></message>
<message><source>Venus</source><translation>Venus</translation></message>
<message><source>Vulcan</source><translation>Vulcan</translation></message>
<message><source>Ice moon</source><translation>Eismond</translation></message>
<message><source>Lava land</source><translation>Lavaland</translation></message>
<message><source>Holy</source><translation>Heilig</translation></message>
<message><source>Maintenance</source><translation>Wartung</translation></message>
<message><source>Atmospherics</source><translation>Lufttechnik</translation></message>
<message><source>Atmos</source><translation>Atmos</translation></message>
<message><source>Station</source><translation>Station</translation></message>
<message><source>The fittings of any working room.</source><translation>Die Ausstattung jedes Arbeitsraums.</translation></message>
<message><source>Private</source><translation>Privat</translation></message>
<message><source>No camera is expected where this is painted.</source><translation>Wo dies gemalt ist, wird keine Kamera erwartet.</translation></message>
<message><source>Off the main station</source><translation>Außerhalb der Hauptstation</translation></message>
<message><source>Off station</source><translation>Außerhalb</translation></message>
<message><source>Marks shuttles, mines and ruins. Paint it on their tiles.</source><translation>Kennzeichnet Shuttles, Minen und Ruinen. Malen Sie es auf deren Kacheln.</translation></message>
<message><source>Floor</source><translation>Boden</translation></message>
<message><source>Holds air.</source><translation>Enthält Luft.</translation></message>
<message><source>White floor</source><translation>Weißer Boden</translation></message>
<message><source>Dark floor</source><translation>Dunkler Boden</translation></message>
<message><source>Carpet</source><translation>Teppich</translation></message>
<message><source>Grass</source><translation>Gras</translation></message>
<message><source>Plating</source><translation>Bodenblech</translation></message>
<message><source>The bare underfloor. Holds air.</source><translation>Der blanke Unterboden. Enthält Luft.</translation></message>
<message><source>Hull floor</source><translation>Rumpfboden</translation></message>
<message><source>Reinforced. Holds air.</source><translation>Verstärkt. Enthält Luft.</translation></message>
<message><source>Glass floor</source><translation>Glasboden</translation></message>
<message><source>Holds air. Cameras see through it to the next deck.</source><translation>Enthält Luft. Kameras sehen hindurch zum nächsten Deck.</translation></message>
<message><source>Opening</source><translation>Öffnung</translation></message>
<message><source>No floor: air passes to and from the deck below.</source><translation>Kein Boden: Luft strömt zum und vom Deck darunter.</translation></message>
<message><source>Wall</source><translation>Wand</translation></message>
<message><source>Stops air.</source><translation>Hält Luft auf.</translation></message>
<message><source>Hull wall</source><translation>Rumpfwand</translation></message>
<message><source>Reinforced wall</source><translation>Verstärkte Wand</translation></message>
<message><source>Rock</source><translation>Fels</translation></message>
<message><source>The outside. A room on the deck below keeps its roof.</source><translation>Die Außenwelt. Ein Raum auf dem Deck darunter behält sein Dach.</translation></message>
<message><source>Open space</source><translation>Offener Weltraum</translation></message>
<message><source>The outside, open to the deck below.</source><translation>Die Außenwelt, offen zum Deck darunter.</translation></message>
<message><source>Ground</source><translation>Gelände</translation></message>
<message><source>Outdoors: it has the outside's air.</source><translation>Im Freien: Hier ist die Luft der Außenwelt.</translation></message>
<message><source>A hole to the outside.</source><translation>Ein Loch nach außen.</translation></message>
<message><source>Unsimulated</source><translation>Nicht simuliert</translation></message>
<message><source>Not simulated, or not known until the game runs. Stops air.</source><translation>Nicht simuliert oder erst im laufenden Spiel bekannt. Hält Luft auf.</translation></message>
<message><source>Unknown tile</source><translation>Unbekannte Kachel</translation></message>
<message><source>Unknown</source><translation>Unbekannt</translation></message>
<message><source>Stands in for a tile that nothing describes. Holds air.</source><translation>Platzhalter für eine nirgends beschriebene Kachel. Enthält Luft.</translation></message>
<message><source>Door</source><translation>Tür</translation></message>
<message><source>Stops air while it is closed.</source><translation>Hält Luft auf, solange sie geschlossen ist.</translation></message>
<message><source>Structure</source><translation>Bauteile</translation></message>
<message><source>Glass door</source><translation>Glastür</translation></message>
<message><source>Blast door</source><translation>Panzertür</translation></message>
<message><source>Starts open, and shuts on a difference in pressure.</source><translation>Ist anfangs offen und schließt bei einer Druckdifferenz.</translation></message>
<message><source>Thin firelock</source><translation>Dünnes Brandschott</translation></message>
<message><source>A firelock on one face of its cell.</source><translation>Ein Brandschott an einer Seite seiner Zelle.</translation></message>
<message><source>Thin door</source><translation>Dünne Tür</translation></message>
<message><source>A door on one face of its cell.</source><translation>Eine Tür an einer Seite ihrer Zelle.</translation></message>
<message><source>Window</source><translation>Fenster</translation></message>
<message><source>Stops air across its whole cell. Breaks at 200 kPa.</source><translation>Hält Luft in der ganzen Zelle auf. Bricht bei 200 kPa.</translation></message>
<message><source>Reinforced window</source><translation>Verstärktes Fenster</translation></message>
<message><source>Breaks at 1,000 kPa.</source><translation>Bricht bei 1.000 kPa.</translation></message>
<message><source>Tinted window</source><translation>Getöntes Fenster</translation></message>
<message><source>Cameras cannot see through it. Breaks at 200 kPa.</source><translation>Kameras sehen nicht hindurch. Bricht bei 200 kPa.</translation></message>
<message><source>Thin window</source><translation>Dünnes Fenster</translation></message>
<message><source>Stops air at one face of its cell. Breaks at 200 kPa.</source><translation>Hält Luft an einer Seite seiner Zelle auf. Bricht bei 200 kPa.</translation></message>
<message><source>Airlock controller</source><translation>Schleusensteuerung</translation></message>
<message><source>Cycles an airlock. Link its doors and vents in the inspector.</source><translation>Steuert eine Schleuse. Verknüpfen Sie Türen und Lüfter im Inspektor.</translation></message>
<message><source>Air curtain</source><translation>Luftvorhang</translation></message>
<message><source>Stops air, and nothing else.</source><translation>Hält Luft auf und sonst nichts.</translation></message>
<message><source>Grille</source><translation>Gitter</translation></message>
<message><source>Lattice</source><translation>Gerüst</translation></message>
<message><source>Railing</source><translation>Geländer</translation></message>
<message><source>Joins the pipes and machines beside it on its layer. 10 L.</source><translation>Verbindet benachbarte Rohre und Maschinen auf seiner Ebene. 10 L.</translation></message>
<message><source>Pipes</source><translation>Rohre</translation></message>
<message><source>A pipe that also joins the risers above and below it.</source><translation>Ein Rohr, das auch an Steigrohre darüber und darunter anschließt.</translation></message>
<message><source>Stores gas for its network.</source><translation>Speichert Gas für sein Netz.</translation></message>
<message><source>Valve</source><translation>Ventil</translation></message>
<message><source>While it is on, its two sides mix.</source><translation>Solange es eingeschaltet ist, mischen sich beide Seiten.</translation></message>
<message><source>Volume pump</source><translation>Volumenpumpe</translation></message>
<message><source>Moves up to 10 L a tick, the way it faces.</source><translation>Fördert bis zu 10 L je Tick in ihrer Ausrichtung.</translation></message>
<message><source>Pressure regulator</source><translation>Druckregler</translation></message>
<message><source>Fills its outlet up to a pressure.</source><translation>Füllt seinen Auslass bis zu einem Druck.</translation></message>
<message><source>Back-pressure regulator</source><translation>Gegendruckregler</translation></message>
<message><source>Back pressure regulator</source><translation>Gegendruckregler</translation></message>
<message><source>Drains its inlet down to a pressure.</source><translation>Leert seinen Einlass bis auf einen Druck.</translation></message>
<message><source>Filter</source><translation>Filter</translation></message>
<message><source>Sends one gas out of its side, and the rest straight on.</source><translation>Leitet ein Gas zur Seite aus und den Rest geradeaus.</translation></message>
<message><source>Mixer</source><translation>Mischer</translation></message>
<message><source>Mixes what comes from behind and from its side.</source><translation>Mischt, was von hinten und von der Seite kommt.</translation></message>
<message><source>Heat exchanger</source><translation>Wärmetauscher</translation></message>
<message><source>Passes heat between two streams: back to front, and right to left.</source><translation>Überträgt Wärme zwischen zwei Strömen: von hinten nach vorn und von rechts nach links.</translation></message>
<message><source>Pipe heater</source><translation>Rohrheizer</translation></message>
<message><source>Heats its network's gas.</source><translation>Heizt das Gas seines Netzes.</translation></message>
<message><source>Pipe cooler</source><translation>Rohrkühler</translation></message>
<message><source>Cools its network's gas.</source><translation>Kühlt das Gas seines Netzes.</translation></message>
<message><source>Active vent</source><translation>Aktiver Lüfter</translation></message>
<message><source>Pumps gas out of its cell, or into it.</source><translation>Pumpt Gas aus seiner Zelle oder hinein.</translation></message>
<message><source>Vents</source><translation>Lüfter</translation></message>
<message><source>Passive vent</source><translation>Passiver Lüfter</translation></message>
<message><source>Mixes its pipe with its cell.</source><translation>Mischt sein Rohr mit seiner Zelle.</translation></message>
<message><source>Powered vent</source><translation>Starklüfter</translation></message>
<message><source>Twice as strong as the active vent, and draws from two steps around.</source><translation>Doppelt so stark wie der aktive Lüfter; saugt im Umkreis von zwei Schritten an.</translation></message>
<message><source>Large powered vent</source><translation>Großer Starklüfter</translation></message>
<message><source>Four times as strong as the active vent, and draws from five steps around.</source><translation>Viermal so stark wie der aktive Lüfter; saugt im Umkreis von fünf Schritten an.</translation></message>
<message><source>Scrubber</source><translation>Luftreiniger</translation></message>
<message><source>Takes chosen gases out of its cell.</source><translation>Entzieht seiner Zelle ausgewählte Gase.</translation></message>
<message><source>Heater</source><translation>Heizer</translation></message>
<message><source>Heats its cell's air.</source><translation>Heizt die Luft seiner Zelle.</translation></message>
<message><source>Cooler</source><translation>Kühler</translation></message>
<message><source>Cools its cell's air.</source><translation>Kühlt die Luft seiner Zelle.</translation></message>
<message><source>Camera</source><translation>Kamera</translation></message>
<message><source>Sees all round, to its range.</source><translation>Sieht ringsum, bis zu ihrer Reichweite.</translation></message>
<message><source>People and cameras</source><translation>Personen und Kameras</translation></message>
<message><source>Listener</source><translation>Hörer</translation></message>
<message><source>Where the one who hears the ambience starts.</source><translation>Startpunkt der Person, die das Ambiente hört.</translation></message>
<message><source>Crew</source><translation>Crew</translation></message>
<message><source>Walks between waypoints. Link its route in the inspector.</source><translation>Geht von Wegpunkt zu Wegpunkt. Verknüpfen Sie die Route im Inspektor.</translation></message>
<message><source>Waypoint</source><translation>Wegpunkt</translation></message>
<message><source>A stop on a route. Link the next one in the inspector.</source><translation>Ein Halt auf einer Route. Verknüpfen Sie den nächsten im Inspektor.</translation></message>
<message><source>Fires bullets when a track of the score tells it to.</source><translation>Feuert Geschosse, wenn eine Spur der Partitur es vorgibt.</translation></message>
<message><source>Patterns</source><translation>Muster</translation></message>
<message><source>Enemy</source><translation>Gegner</translation></message>
<message><source>Flies, spins, flares and fires as the score tells it. This marks where it starts.</source><translation>Fliegt, rotiert, leuchtet und feuert nach der Partitur. Dies markiert seinen Startpunkt.</translation></message>
<message><source>Six panels, which a hard knock parts.</source><translation>Sechs Platten, die ein harter Stoß trennt.</translation></message>
<message><source>Bodies</source><translation>Körper</translation></message>
<message><source>Barrel</source><translation>Fass</translation></message>
<message><source>Lies on its side, and rolls the way it faces.</source><translation>Liegt auf der Seite und rollt in seiner Ausrichtung.</translation></message>
<message><source>Canister</source><translation>Kanister</translation></message>
<message><source>Stands on its end.</source><translation>Steht aufrecht.</translation></message>
<message><source>A bed on four wheels.</source><translation>Eine Ladefläche auf vier Rädern.</translation></message>
<message><source>Bounces.</source><translation>Prallt ab.</translation></message>
<message><source>Plate</source><translation>Platte</translation></message>
<message><source>Fills a tile. Parts of a construction that touch are attached.</source><translation>Füllt eine Kachel. Teile einer Konstruktion, die sich berühren, sind verbunden.</translation></message>
<message><source>Beam</source><translation>Träger</translation></message>
<message><source>Runs the way it faces. Parts of a construction that touch are attached.</source><translation>Verläuft in seiner Ausrichtung. Teile einer Konstruktion, die sich berühren, sind verbunden.</translation></message>
<message><source>Block</source><translation>Block</translation></message>
<message><source>Give it any shape, size and material.</source><translation>Form, Größe und Material sind frei wählbar.</translation></message>
<message><source>Wheel</source><translation>Rad</translation></message>
<message><source>Turns on an axle where it touches its construction.</source><translation>Dreht sich auf einer Achse, wo es seine Konstruktion berührt.</translation></message>
<message><source>Light</source><translation>Lampe</translation></message>
<message><source>A score can switch and flash it.</source><translation>Eine Partitur kann sie schalten und blitzen lassen.</translation></message>
<message><source>Scenery</source><translation>Kulisse</translation></message>
<message><source>Wall panel</source><translation>Wandpaneel</translation></message>
<message><source>Panel</source><translation>Paneel</translation></message>
<message><source>Locker</source><translation>Spind</translation></message>
<message><source>Table</source><translation>Tisch</translation></message>
<message><source>Rack</source><translation>Regal</translation></message>
<message><source>Chair</source><translation>Stuhl</translation></message>
<message><source>Bed</source><translation>Bett</translation></message>
<message><source>Console</source><translation>Konsole</translation></message>
<message><source>Machine</source><translation>Maschine</translation></message>
<message><source>Solar panel</source><translation>Solarmodul</translation></message>
<message><source>Conveyor</source><translation>Förderband</translation></message>
<message><source>Altar</source><translation>Altar</translation></message>
<message><source>Plant</source><translation>Pflanze</translation></message>
<message><source>Item</source><translation>Gegenstand</translation></message>
<message><source>Bag</source><translation>Tasche</translation></message>
<message><source>Holds items.</source><translation>Nimmt Gegenstände auf.</translation></message>
<message><source>Holy book</source><translation>Heiliges Buch</translation></message>
<message><source>Bible</source><translation>Bibel</translation></message>
<message><source>Creature</source><translation>Kreatur</translation></message>
<message><source>Cable</source><translation>Kabel</translation></message>
<message><source>Stripe</source><translation>Streifen</translation></message>
<message><source>Decal</source><translation>Dekor</translation></message>
<message><source>Not drawn, but it turns with a selection.</source><translation>Wird nicht gezeichnet, dreht sich aber mit einer Auswahl.</translation></message>
<message><source>Machine on pipes</source><translation>Maschine an Rohren</translation></message>
<message><source>Pipe machine</source><translation>Rohrmaschine</translation></message>
<message><source>Stands in for one that is not simulated.</source><translation>Platzhalter für eine, die nicht simuliert wird.</translation></message>
<message><source>Thruster</source><translation>Triebwerk</translation></message>
<message><source>Unseen</source><translation>Unsichtbar</translation></message>
<message><source>Not drawn: a landmark, or something under the floor.</source><translation>Wird nicht gezeichnet: ein Orientierungspunkt oder etwas unter dem Boden.</translation></message>
<message><source>Unknown object</source><translation>Unbekanntes Objekt</translation></message>
<message><source>Stands in for an object that nothing describes.</source><translation>Platzhalter für ein nirgends beschriebenes Objekt.</translation></message>
<message><source>Tunnels with bare plating.</source><translation>Tunnel mit blankem Bodenblech.</translation></message>
<message><source>Outdoors</source><translation>Im Freien</translation></message>
<message><source>Open ground, as on lava land.</source><translation>Offenes Gelände, wie im Lavaland.</translation></message>
<message><source>Chapel</source><translation>Kapelle</translation></message>
<message><source>Near an altar.</source><translation>Nahe einem Altar.</translation></message>
<message><source>Gas pipes</source><translation>Gasrohre</translation></message>
<message><source>Near tanks and their machines.</source><translation>Nahe Tanks und ihren Maschinen.</translation></message>
<message><source>Station hum</source><translation>Stationssummen</translation></message>
<message><source>Near lights, panels and consoles.</source><translation>Nahe Lampen, Paneelen und Konsolen.</translation></message>
<message><source>Note</source><translation>Note</translation></message>
<message><source>A note of a MIDI file. It is heard, and does nothing else.</source><translation>Eine Note einer MIDI-Datei. Sie ist zu hören und bewirkt sonst nichts.</translation></message>
<message><source>Chapel choir</source><translation>Kapellenchor</translation></message>
<message><source>Chapel bell</source><translation>Kapellenglocke</translation></message>
<message><source>Tunnels</source><translation>Tunnel</translation></message>
<message><source>Tunnels deep</source><translation>Tunnel, tief</translation></message>
<message><source>Gas pipes high</source><translation>Gasrohre, hoch</translation></message>
<message><source>Station hum low</source><translation>Stationssummen, tief</translation></message>
<message><source>Wind</source><translation>Wind</translation></message>
<message><source>Hull pressure</source><translation>Rumpfdruck</translation></message>
<message><source>Click</source><translation>Klick</translation></message>
<message><source>Click high</source><translation>Klick, hoch</translation></message>
<message><source>Boom</source><translation>Knall</translation></message>
<message><source>Pluck</source><translation>Zupfen</translation></message>
<message><source>Alarm</source><translation>Alarm</translation></message>
<message><source>Crack</source><translation>Knacken</translation></message>
<message><source>Whoosh</source><translation>Zischen</translation></message>
<message><source>Hum</source><translation>Summen</translation></message>
<message><source>Metal 1</source><translation>Metall 1</translation></message>
<message><source>Metal 2</source><translation>Metall 2</translation></message>
<message><source>Metal 3</source><translation>Metall 3</translation></message>
<message><source>Metal low 1</source><translation>Metall, leise 1</translation></message>
<message><source>Metal low 2</source><translation>Metall, leise 2</translation></message>
<message><source>Metal slide</source><translation>Metall, Gleiten</translation></message>
<message><source>Metal roll</source><translation>Metall, Rollen</translation></message>
<message><source>Wood 1</source><translation>Holz 1</translation></message>
<message><source>Wood 2</source><translation>Holz 2</translation></message>
<message><source>Wood 3</source><translation>Holz 3</translation></message>
<message><source>Wood low 1</source><translation>Holz, leise 1</translation></message>
<message><source>Wood low 2</source><translation>Holz, leise 2</translation></message>
<message><source>Wood slide</source><translation>Holz, Gleiten</translation></message>
<message><source>Wood roll</source><translation>Holz, Rollen</translation></message>
<message><source>Glass 1</source><translation>Glas 1</translation></message>
<message><source>Glass 2</source><translation>Glas 2</translation></message>
<message><source>Glass 3</source><translation>Glas 3</translation></message>
<message><source>Glass low 1</source><translation>Glas, leise 1</translation></message>
<message><source>Glass low 2</source><translation>Glas, leise 2</translation></message>
<message><source>Glass slide</source><translation>Glas, Gleiten</translation></message>
<message><source>Glass roll</source><translation>Glas, Rollen</translation></message>
<message><source>Rubber 1</source><translation>Gummi 1</translation></message>
<message><source>Rubber 2</source><translation>Gummi 2</translation></message>
<message><source>Rubber 3</source><translation>Gummi 3</translation></message>
<message><source>Rubber low 1</source><translation>Gummi, leise 1</translation></message>
<message><source>Rubber low 2</source><translation>Gummi, leise 2</translation></message>
<message><source>Rubber slide</source><translation>Gummi, Gleiten</translation></message>
<message><source>Rubber roll</source><translation>Gummi, Rollen</translation></message>
<message><source>Plastic 1</source><translation>Kunststoff 1</translation></message>
<message><source>Plastic 2</source><translation>Kunststoff 2</translation></message>
<message><source>Plastic 3</source><translation>Kunststoff 3</translation></message>
<message><source>Plastic low 1</source><translation>Kunststoff, leise 1</translation></message>
<message><source>Plastic low 2</source><translation>Kunststoff, leise 2</translation></message>
<message><source>Plastic slide</source><translation>Kunststoff, Gleiten</translation></message>
<message><source>Plastic roll</source><translation>Kunststoff, Rollen</translation></message>
<message><source>Back regulator</source><translation>Gegendruckregler</translation></message>
<message><source>Book</source><translation>Buch</translation></message>
<message><source>Controller</source><translation>Steuerung</translation></message>
<message><source>Curtain</source><translation>Vorhang</translation></message>
<message><source>Exchanger</source><translation>Tauscher</translation></message>
<message><source>Eye</source><translation>Auge</translation></message>
<message><source>Flame</source><translation>Flamme</translation></message>
<message><source>Grate</source><translation>Rost</translation></message>
<message><source>Grating</source><translation>Gitterrost</translation></message>
<message><source>Hatch</source><translation>Luke</translation></message>
<message><source>Marker</source><translation>Marke</translation></message>
<message><source>Part</source><translation>Teil</translation></message>
<message><source>Pump</source><translation>Pumpe</translation></message>
<message><source>Regulator</source><translation>Regler</translation></message>
<message><source>Shade</source><translation>Schatten</translation></message>
<message><source>Stamp</source><translation>Stempel</translation></message>
<message><source>Vent</source><translation>Lüfter</translation></message>
<message><source>Air supply</source><translation>Luftversorgung</translation></message>
<message><source>Airlock</source><translation>Schleuse</translation></message>
<message><source>Outpost with an airlock</source><translation>Außenposten mit Schleuse</translation></message>
<message><source>Two-deck atrium</source><translation>Atrium über zwei Decks</translation></message>
<message><source>a tick</source><translation>je Tick</translation></message>
<message><source>added</source><translation>hinzugefügt</translation></message>
<message><source>removed</source><translation>entfernt</translation></message>
<message><source>changed</source><translation>geändert</translation></message>
<message><source>List the built-in types, fields and actions, as Markdown.</source><translation>Die eingebauten Typen, Felder und Aktionen als Markdown auflisten.</translation></message>
<message><source>Print the JSON Schema of .bulkhead files.</source><translation>Das JSON-Schema der .bulkhead-Dateien ausgeben.</translation></message>
</context>
</TS>
