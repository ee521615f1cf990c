<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ru" sourcelanguage="en">
<context><name>Editor</name>
<message><source>Arrangement</source><translation>Аранжировка</translation></message>
<message><source>Add a track (Ctrl+T), click one of its bars, and type an action.</source><translation>Добавьте дорожку (Ctrl+T), щёлкните её такт и введите действие.</translation></message>
<message><source>Drag to move the first beat</source><translation>Перетащите, чтобы сдвинуть первую долю</translation></message>
<message><source>Drag to scrub. Drag with Shift to loop.</source><translation>Тяните для перемотки, с Shift — для зацикливания.</translation></message>
<message><source>Mute</source><translation>Заглушить</translation></message>
<message><source>Solo</source><translation>Соло</translation></message>
<message><source>%1
Drives: %2
Double-click for its settings.</source><translation>%1
Управляет: %2
Двойной щелчок открывает настройки.</translation></message>
<message><source>Move the first beat</source><translation>Сдвинуть первую долю</translation></message>
<message><source>Action</source><translation>Действие</translation></message>
<message><source>Type or Return</source><translation>Введите или Enter</translation></message>
<message><source>None</source><translation>Нет</translation></message>
<message><source>tile</source><translation>тайл</translation></message>
<message><source>Measure</source><translation>Такт</translation></message>
<message><source>Beat %1</source><translation>Доля %1</translation></message>
<message><source>It lies past the end of this bar, so it does not fire.</source><translation>Действие лежит за концом такта и не сработает.</translation></message>
<message><source>It does not fire. %1
Score &gt; Remap an Action mends every use at once.</source><translation>Действие не сработает. %1
«Партитура &gt; Переназначить действие» исправит его сразу везде.</translation></message>
<message><source>
From MIDI note %1.</source><translation>
Из MIDI-ноты %1.</translation></message>
<message><source>Set an action</source><translation>Задать действие</translation></message>
<message><source>Set %1</source><translation>Задать: %1</translation></message>
<message><source>Delete an action</source><translation>Удалить действие</translation></message>
<message><source>Reset %1</source><translation>Сбросить: %1</translation></message>
<message><source>Add an action</source><translation>Добавить действие</translation></message>
<message><source>Move an action</source><translation>Переместить действие</translation></message>
<message><source>The measure's name</source><translation>Имя такта</translation></message>
<message><source>A rest</source><translation>Пауза</translation></message>
<message><source>Use another measure in the selected bars</source><translation>Подставить в выделенные такты другой такт</translation></message>
<message><source>Use…</source><translation>Выбрать…</translation></message>
<message><source>Bar %1 · %2</source><translation>Такт %1 · %2</translation></message>
<message><source>No track yet</source><translation>Дорожек пока нет</translation></message>
<message><source>Used %1 times</source><translation>Использований: %1</translation></message>
<message><source>Each measure needs a name of its own.</source><translation>Имя такта должно быть уникальным.</translation></message>
<message><source>Rename a measure</source><translation>Переименовать такт</translation></message>
<message><source>Use a measure</source><translation>Подставить такт</translation></message>
<message><source>Importing %1…</source><translation>Импорт %1…</translation></message>
<message><source>%1 could not be imported.

%2</source><translation>Не удалось импортировать %1.

%2</translation></message>
<message><source>Import %1</source><translation>Импортировать %1</translation></message>
<message><source>Imported %1. It has no part for %n earlier track(s), whose notes were kept.</source><translation>Файл %1 импортирован. Прежних дорожек без партии в нём: %n; их ноты сохранены.</translation></message>
<message><source>Imported %1. Give a track its target, and then map its pitches.</source><translation>Файл %1 импортирован. Задайте дорожке цель, затем назначьте её ноты.</translation></message>
<message><source>The tempo is now %1 BPM.</source><translation>Теперь темп %1 BPM.</translation></message>
<message><source>It cannot be the soundtrack.

%1</source><translation>Этот файл не может быть фонограммой.

%1</translation></message>
<message><source>Set the soundtrack</source><translation>Задать фонограмму</translation></message>
<message><source>The score keeps its tempo. Detect finds the song's.</source><translation>Темп партитуры не изменён. «Определить» найдёт темп песни.</translation></message>
<message><source>Choose a soundtrack first.</source><translation>Сначала выберите фонограмму.</translation></message>
<message><source>The score has %1 tempos. Replace them with one steady tempo?</source><translation>Темпов в партитуре: %1. Заменить их одним постоянным?</translation></message>
<message><source>Finding the tempo…</source><translation>Определение темпа…</translation></message>
<message><source>Detect the tempo</source><translation>Определить темп</translation></message>
<message><source>%1 BPM, with the first beat at %2 s.</source><translation>%1 уд/мин, первая доля на %2 с.</translation></message>
<message><source>A New Em&amp;itter</source><translation>Новый &amp;излучатель</translation></message>
<message><source>A New Enem&amp;y</source><translation>Новый &amp;враг</translation></message>
<message><source>A &amp;Named Object</source><translation>Объект по и&amp;мени</translation></message>
<message><source>No device has a name</source><translation>Нет устройств с именем</translation></message>
<message><source>An Object on the &amp;Map…</source><translation>Объект на &amp;карте…</translation></message>
<message><source>door, light, vent or other device</source><translation>дверь, лампа, вентиляция или другое устройство</translation></message>
<message><source>The S&amp;elected Object</source><translation>Выделенный &amp;объект</translation></message>
<message><source>Select an object on the map first.</source><translation>Сначала выделите объект на карте.</translation></message>
<message><source>The &amp;Station</source><translation>&amp;Станция</translation></message>
<message><source>&amp;Settings…</source><translation>&amp;Настройки…</translation></message>
<message><source>&amp;Drive</source><translation>&amp;Цель</translation></message>
<message><source>Set a track's target</source><translation>Задать цель дорожки</translation></message>
<message><source>Map &amp;Pitches…</source><translation>Н&amp;азначить ноты…</translation></message>
<message><source>&amp;Mute</source><translation>&amp;Заглушить</translation></message>
<message><source>S&amp;olo</source><translation>&amp;Соло</translation></message>
<message><source>Move a track</source><translation>Переместить дорожку</translation></message>
<message><source>Move &amp;Up</source><translation>&amp;Выше</translation></message>
<message><source>Move Dow&amp;n</source><translation>Ни&amp;же</translation></message>
<message><source>&amp;Remove</source><translation>&amp;Удалить</translation></message>
<message><source>Remove a track</source><translation>Удалить дорожку</translation></message>
<message><source>&amp;Repeat…</source><translation>&amp;Повторить…</translation></message>
<message><source>&amp;Fill a Parameter…</source><translation>Запо&amp;лнить параметр…</translation></message>
<message><source>&amp;Quantise to the Grid</source><translation>&amp;Квантовать по сетке</translation></message>
<message><source>Quantise</source><translation>Квантовать</translation></message>
<message><source>Make &amp;Unique</source><translation>Сделать у&amp;никальным</translation></message>
<message><source>Make unique</source><translation>Сделать уникальным</translation></message>
<message><source>Select the Whole &amp;Bar</source><translation>Выделить весь &amp;такт</translation></message>
<message><source>Change the &amp;Tempo Here…</source><translation>Сменить &amp;темп здесь…</translation></message>
<message><source>Change the &amp;Meter Here…</source><translation>Сменить &amp;размер здесь…</translation></message>
<message><source>Mar&amp;ker…</source><translation>&amp;Маркер…</translation></message>
<message><source>&amp;Insert Bars in All Tracks</source><translation>&amp;Вставить такты во все дорожки</translation></message>
<message><source>Insert bars</source><translation>Вставить такты</translation></message>
<message><source>&amp;Delete Bars in All Tracks</source><translation>&amp;Удалить такты во всех дорожках</translation></message>
<message><source>Delete bars</source><translation>Удалить такты</translation></message>
<message><source>Choose the &amp;Soundtrack…</source><translation>Выбрать &amp;фонограмму…</translation></message>
<message><source>Choose the soundtrack</source><translation>Выбор фонограммы</translation></message>
<message><source>Import a &amp;MIDI File…</source><translation>&amp;Импортировать MIDI-файл…</translation></message>
<message><source>Import a MIDI file</source><translation>Импорт MIDI-файла</translation></message>
<message><source>MIDI (*.mid *.midi *.rmi *.kar *.MID)</source><translation>MIDI (*.mid *.midi *.rmi *.kar *.MID)</translation></message>
<message><source>&amp;Remove the Soundtrack</source><translation>&amp;Убрать фонограмму</translation></message>
<message><source>Remove the soundtrack</source><translation>Убрать фонограмму</translation></message>
<message><source>Detect the &amp;Tempo</source><translation>Определить &amp;темп</translation></message>
<message><source>Detect</source><translation>Определить</translation></message>
<message><source>Scale the tempo</source><translation>Масштабировать темп</translation></message>
<message><source>&amp;Halve the Tempo</source><translation>Темп вдвое &amp;медленнее</translation></message>
<message><source>&amp;Double the Tempo</source><translation>Темп вдвое &amp;быстрее</translation></message>
<message><source>Set the &amp;First Beat…</source><translation>Задать &amp;первую долю…</translation></message>
<message><source>First beat</source><translation>Первая доля</translation></message>
<message><source>Latenc&amp;y…</source><translation>&amp;Задержка…</translation></message>
<message><source>Sound is late by</source><translation>Звук отстаёт на</translation></message>
<message><source>The picture, the playhead and taps wait this long. Wireless headphones need 100 to 300.</source><translation>На столько задерживаются изображение, курсор и отстукивание. Беспроводным наушникам нужно от 100 до 300.</translation></message>
<message><source>Latency</source><translation>Задержка</translation></message>
<message><source>&amp;Music</source><translation>&amp;Музыка</translation></message>
<message><source>&amp;New Track for</source><translation>&amp;Новая дорожка для цели</translation></message>
<message><source>&amp;Track</source><translation>&amp;Дорожка</translation></message>
<message><source>&amp;Selection</source><translation>&amp;Выделение</translation></message>
<message><source>&amp;Bars and Tempo</source><translation>&amp;Такты и темп</translation></message>
<message><source>&amp;Remap an Action…</source><translation>&amp;Переназначить действие…</translation></message>
<message><source>Play from the Selectio&amp;n</source><translation>&amp;Играть с выделения</translation></message>
<message><source>A &amp;Bar Back</source><translation>На такт н&amp;азад</translation></message>
<message><source>A Bar &amp;On</source><translation>На такт вп&amp;ерёд</translation></message>
<message><source>Loop the Selected Ba&amp;rs</source><translation>&amp;Зациклить выделенные такты</translation></message>
<message><source>&amp;Metronome</source><translation>Мет&amp;роном</translation></message>
<message><source>T&amp;ap an Action In</source><translation>&amp;Отстучать действие</translation></message>
<message><source>Play &amp;with the Score</source><translation>Запускать &amp;с партитурой</translation></message>
<message><source>Parameter</source><translation>Параметр</translation></message>
<message><source>Sequence</source><translation>Ряд</translation></message>
<message><source>First</source><translation>Первое</translation></message>
<message><source>Second</source><translation>Второе</translation></message>
<message><source>Last</source><translation>Последнее</translation></message>
<message><source>Values</source><translation>Значения</translation></message>
<message><source>Every</source><translation>Интервал</translation></message>
<message><source>Counted in</source><translation>Единицы</translation></message>
<message><source>How far</source><translation>Докуда</translation></message>
<message><source>More times</source><translation>Повторов</translation></message>
<message><source>Repeat the selection</source><translation>Повторить выделенное</translation></message>
<message><source>Repeat</source><translation>Повторить</translation></message>
<message><source>Select some actions that have a parameter.</source><translation>Выделите действия, у которых есть параметр.</translation></message>
<message><source>Fill a parameter</source><translation>Заполнить параметр</translation></message>
<message><source>Fill %1</source><translation>Заполнить: %1</translation></message>
<message><source>The score has no actions.</source><translation>В партитуре нет действий.</translation></message>
<message><source>(its default)</source><translation>(по умолчанию)</translation></message>
<message><source>Every use of</source><translation>Заменить везде</translation></message>
<message><source>Becomes</source><translation>На</translation></message>
<message><source>%1 from</source><translation>%1 из</translation></message>
<message><source>Remap an action</source><translation>Переназначить действие</translation></message>
<message><source>Remap %1</source><translation>Переназначить: %1</translation></message>
<message><source>This track has no notes of a MIDI file.</source><translation>На этой дорожке нет нот из MIDI-файла.</translation></message>
<message><source>From pitch</source><translation>От ноты</translation></message>
<message><source>To pitch</source><translation>До ноты</translation></message>
<message><source>Map pitches to an action</source><translation>Назначить нотам действие</translation></message>
<message><source>Map pitches</source><translation>Назначить ноты</translation></message>
<message><source>Starts at bar</source><translation>Начальный такт</translation></message>
<message><source>Track</source><translation>Дорожка</translation></message>
<message><source>Change a track</source><translation>Изменить дорожку</translation></message>
<message><source>To remove a change, give it the tempo before it.</source><translation>Чтобы убрать смену темпа, укажите предыдущий темп.</translation></message>
<message><source>Tempo from %1</source><translation>Темп с позиции %1</translation></message>
<message><source>Change the tempo</source><translation>Изменить темп</translation></message>
<message><source>Meter from bar %1</source><translation>Размер с такта %1</translation></message>
<message><source>Change the meter</source><translation>Изменить размер</translation></message>
<message><source>With no name, the marker is removed.</source><translation>Маркер без имени удаляется.</translation></message>
<message><source>Marker at %1</source><translation>Маркер на %1</translation></message>
<message><source>Set a marker</source><translation>Поставить маркер</translation></message>
<message><source>No soundtrack</source><translation>Нет фонограммы</translation></message>
<message><source>M</source><translation>M</translation></message>
<message><source>S</source><translation>S</translation></message>
<message><source>Drop a song or a MIDI file on the window, or use the Music button.</source><translation>Перетащите в окно песню или MIDI-файл либо нажмите «Музыка».</translation></message>
<message><source>Loading…</source><translation>Загрузка…</translation></message>
<message><source>↔ First beat</source><translation>↔ Первая доля</translation></message>
<message><source>The tempo at the selection</source><translation>Темп в месте выделения</translation></message>
<message><source>Set the tempo</source><translation>Задать темп</translation></message>
<message><source>Grid</source><translation>Сетка</translation></message>
<message><source>The slots of the measure grid, and what dragging, tapping and quantising snap to</source><translation>Ячейки сетки такта, к которым привязаны перетаскивание, отстукивание и квантование</translation></message>
<message><source>1/%1 triplets</source><translation>Триоли 1/%1</translation></message>
<message><source>5 a beat</source><translation>5 на долю</translation></message>
<message><source>7 a beat</source><translation>7 на долю</translation></message>
<message><source>Bullets %L1   Hits %L2 </source><translation>Пуль %L1   Попаданий %L2 </translation></message>
<message><source>Music</source><translation>Музыка</translation></message>
<message><source>Add a track (Ctrl+T)</source><translation>Добавить дорожку (Ctrl+T)</translation></message>
<message><source>Grid </source><translation>Сетка </translation></message>
<message><source>Zoom out (-)</source><translation>Уменьшить (-)</translation></message>
<message><source>Zoom in (+)</source><translation>Увеличить (+)</translation></message>
<message><source>Show the whole score</source><translation>Показать всю партитуру</translation></message>
<message><source>&amp;Add a Track…</source><translation>До&amp;бавить дорожку…</translation></message>
<message><source>Go to the Arran&amp;gement</source><translation>Перейти &amp;к аранжировке</translation></message>
<message><source>%1  %2%  (%3 mol)</source><translation>%1  %2%  (%3 моль)</translation></message>
<message><source>No air</source><translation>Нет воздуха</translation></message>
<message><source>Vacuum</source><translation>Вакуум</translation></message>
<message><source>Wind: %1 a tile</source><translation>Ветер: %1 на тайл</translation></message>
<message><source>Burning</source><translation>Горит</translation></message>
<message><source>Pipe, layer %1, %L2 L: %3</source><translation>Труба, слой %1, %L2 л: %3</translation></message>
<message><source>empty</source><translation>пусто</translation></message>
<message><source>Untitled</source><translation>Без имени</translation></message>
<message><source>A level can have at most %L1 objects.</source><translation>Предельное число объектов на уровне: %L1.</translation></message>
<message><source>Reload</source><translation>Перезагрузить</translation></message>
<message><source>Name a new area with the Area tool.</source><translation>Задайте имя новой зоне инструментом «Зона».</translation></message>
<message><source>This level's catalogue has no %1.</source><translation>В каталоге этого уровня нет записи %1.</translation></message>
<message><source>%1 is from another map. Copy and paste it to bring its tileset along.</source><translation>%1 — с другой карты. Скопируйте и вставьте, чтобы перенести и набор тайлов.</translation></message>
<message><source>The layer %1 is hidden or locked.</source><translation>Слой %1 скрыт или заблокирован.</translation></message>
<message><source>%1 is hidden. Show it again in the Layers panel.</source><translation>Скрыто: %1. Включите показ на панели «Слои».</translation></message>
<message><source>Stamp of %1 × %2</source><translation>Штамп %1 × %2</translation></message>
<message><source>New area</source><translation>Новая зона</translation></message>
<message><source>There is no trait %1.</source><translation>Признака %1 нет.</translation></message>
<message><source>Some have the trait from their type. Change that in the catalogue.</source><translation>У некоторых признак задан типом. Измените это в каталоге.</translation></message>
<message><source>%1 is no type that can take the place of %2.</source><translation>%1 — не тот тип, которым можно заменить %2.</translation></message>
<message><source>It is a device or a pipe</source><translation>Это устройство или канал</translation></message>
<message><source>%1 MPa</source><translation>%1 МПа</translation></message>
<message><source>%1 kPa</source><translation>%1 кПа</translation></message>
<message><source>%1 Pa</source><translation>%1 Па</translation></message>
<message><source>Search the events</source><translation>Поиск событий</translation></message>
<message><source>Search by kind, name or tile. A word after - is left out, as in -action.</source><translation>Поиск по виду, имени или тайлу. Слово после - исключается, например -action.</translation></message>
<message><source>Expect…</source><translation>Ожидать…</translation></message>
<message><source>Have the scenario expect an event like the selected one, or none</source><translation>Ожидать в сценарии событие, подобное выбранному, или его отсутствие</translation></message>
<message><source>Events</source><translation>События</translation></message>
<message><source>Select an event first.</source><translation>Сначала выберите событие.</translation></message>
<message><source>%1 s</source><translation>%1 с</translation></message>
<message><source>The first %L1 of %L2</source><translation>Первые %L1 из %L2</translation></message>
<message><source>Events: %L1</source><translation>Событий: %L1</translation></message>
<message><source>Compare with other settings</source><translation>Сравнить с другими настройками</translation></message>
<message><source>Again</source><translation>Повтор</translation></message>
<message><source>With the %1 Mixing Rule</source><translation>С правилом смешивания «%1»</translation></message>
<message><source>With Other Settings…</source><translation>С другими настройками…</translation></message>
<message><source>Keep This Run</source><translation>Запомнить этот прогон</translation></message>
<message><source>Kept %1</source><translation>Прогон %1</translation></message>
<message><source>Drop the Other Runs</source><translation>Убрать другие прогоны</translation></message>
<message><source>Export the graph</source><translation>Экспорт графика</translation></message>
<message><source>Picture (*.png)</source><translation>Изображение (*.png)</translation></message>
<message><source>Drawing (*.pdf)</source><translation>Векторный рисунок (*.pdf)</translation></message>
<message><source>Table (*.csv)</source><translation>Таблица (*.csv)</translation></message>
<message><source>Pick a Graph tool above the map and click a tile (G), a room (Shift+G) or a pipe (Ctrl+Shift+G), or tick a series in the Series panel.
Then press Play to watch it.</source><translation>Выберите над картой инструмент «График» и щёлкните тайл (G), комнату (Shift+G) или трубу (Ctrl+Shift+G) либо отметьте ряд на панели «Ряды».
Затем нажмите «Пуск».</translation></message>
<message><source>Follow</source><translation>Следить</translation></message>
<message><source>Keep all of the run in view</source><translation>Держать весь прогон на виду</translation></message>
<message><source>Log</source><translation>Лог.</translation></message>
<message><source>A logarithmic scale for the plot that was last clicked</source><translation>Логарифмическая шкала для последнего выбранного графика</translation></message>
<message><source>Bars</source><translation>Такты</translation></message>
<message><source>Count time in the score's bars</source><translation>Отсчитывать время в тактах партитуры</translation></message>
<message><source>Threshold…</source><translation>Порог…</translation></message>
<message><source>Add a line, and see when each curve crosses it</source><translation>Добавить линию и узнать, когда её пересекает каждая кривая</translation></message>
<message><source>Compare ▾</source><translation>Сравнить ▾</translation></message>
<message><source>Lay another run over this one</source><translation>Наложить на этот прогон другой</translation></message>
<message><source>Export…</source><translation>Экспорт…</translation></message>
<message><source>Save the plots as PNG, PDF or CSV</source><translation>Сохранить графики в PNG, PDF или CSV</translation></message>
<message><source>Replaying… </source><translation>Пересчёт… </translation></message>
<message><source>Click to go there. Shift-click to measure. </source><translation>Щелчок — переход. Shift+щелчок — измерение. </translation></message>
<message><source>Held</source><translation>В наличии</translation></message>
<message><source>Gone outside</source><translation>Ушло наружу</translation></message>
<message><source>Added</source><translation>Добавлено</translation></message>
<message><source>Burnt</source><translation>Сгорело</translation></message>
<message><source>Heated</source><translation>Нагрев</translation></message>
<message><source>Imbalance</source><translation>Дисбаланс</translation></message>
<message><source>bar %1</source><translation>такт %1</translation></message>
<message><source>Graph</source><translation>График</translation></message>
<message><source>Threshold</source><translation>Порог</translation></message>
<message><source>Add a threshold line</source><translation>Добавить линию порога</translation></message>
<message><source>&amp;Logarithmic</source><translation>&amp;Логарифмическая шкала</translation></message>
<message><source>Add a &amp;Threshold Line…</source><translation>Добавить линию &amp;порога…</translation></message>
<message><source>Remove the Line at %1</source><translation>Удалить линию на %1</translation></message>
<message><source>Remove the Second &amp;Cursor</source><translation>Убрать второй &amp;курсор</translation></message>
<message><source>Pin a Second &amp;Cursor Here (Shift-click)</source><translation>Поставить здесь второй &amp;курсор (Shift+щелчок)</translation></message>
<message><source>&amp;Remove This Plot</source><translation>&amp;Удалить этот график</translation></message>
<message><source>The scenario's text</source><translation>Текст сценария</translation></message>
<message><source>Play, poke the station, and press Record. Or open a scenario's .toml file.</source><translation>Запустите станцию, вмешайтесь в её работу и нажмите «Запись». Или откройте файл сценария .toml.</translation></message>
<message><source>Verdicts</source><translation>Результаты</translation></message>
<message><source>Error</source><translation>Ошибка</translation></message>
<message><source>Passed: %1</source><translation>Пройдено: %1</translation></message>
<message><source>Failed: %1</source><translation>Провалено: %1</translation></message>
<message><source>Passed</source><translation>Пройдено</translation></message>
<message><source>Failed</source><translation>Провалено</translation></message>
<message><source>Line %1: %2</source><translation>Строка %1: %2</translation></message>
<message><source>Untitled scenario</source><translation>Сценарий без имени</translation></message>
<message><source>Running…</source><translation>Выполнение…</translation></message>
<message><source>No scenario</source><translation>Нет сценария</translation></message>
<message><source>Series</source><translation>Ряды</translation></message>
<message><source>Tick it, or drag it onto a plot. Drop it on the time axis for a plot of its own.</source><translation>Отметьте ряд или перетащите на график. Перетащите на ось времени, чтобы создать отдельный график.</translation></message>
<message><source>Station</source><translation>Станция</translation></message>
<message><source>Each probe needs a name of its own.</source><translation>Имя датчика должно быть уникальным.</translation></message>
<message><source>Probe</source><translation>Датчик</translation></message>
<message><source>Change a probe</source><translation>Изменить датчик</translation></message>
<message><source>Rename</source><translation>Переименовать</translation></message>
<message><source>Remove</source><translation>Удалить</translation></message>
<message><source>Threshold times</source><translation>Время прохождения порогов</translation></message>
<message><source>Passes</source><translation>Порог</translation></message>
<message><source>Add a threshold line to a graph to see when each run passes it.</source><translation>Добавьте на график линию порога, чтобы узнать, когда её проходит каждый прогон.</translation></message>
<message><source>Expect This in the Scenario…</source><translation>Ожидать это в сценарии…</translation></message>
<message><source>It must</source><translation>Условие</translation></message>
<message><source>Between</source><translation>От</translation></message>
<message><source>And</source><translation>До</translation></message>
<message><source>Brush: %1</source><translation>Кисть: %1</translation></message>
<message><source>Mixed</source><translation>Разные</translation></message>
<message><source>Pick on map</source><translation>Указать на карте</translation></message>
<message><source>From %1 to %2 %3</source><translation>От %1 до %2 %3</translation></message>
<message><source>Default: %1</source><translation>По умолчанию: %1</translation></message>
<message><source>Reset to default</source><translation>Сбросить значение</translation></message>
<message><source>An Image of Your Own…</source><translation>Своё изображение…</translation></message>
<message><source>Choose an image</source><translation>Выбор изображения</translation></message>
<message><source>Images (%1)</source><translation>Изображения (%1)</translation></message>
<message><source>Your own image</source><translation>Своё изображение</translation></message>
<message><source>Sounds (*.wav *.flac *.ogg *.opus *.mp3)</source><translation>Звуки (*.wav *.flac *.ogg *.opus *.mp3)</translation></message>
<message><source>A Sound File…</source><translation>Звуковой файл…</translation></message>
<message><source>Choose a sound</source><translation>Выбор звука</translation></message>
<message><source>Listen to the clip</source><translation>Прослушать клип</translation></message>
<message><source>Import Sound Files…</source><translation>Импортировать звуковые файлы…</translation></message>
<message><source>Import clips</source><translation>Импорт клипов</translation></message>
<message><source>Add a clip</source><translation>Добавить клип</translation></message>
<message><source>Remove the clip</source><translation>Удалить клип</translation></message>
<message><source>Inspector</source><translation>Инспектор</translation></message>
<message><source>Level</source><translation>Уровень</translation></message>
<message><source>Custom outside…</source><translation>Своя среда…</translation></message>
<message><source>Surround the station with a mixture of your own</source><translation>Окружить станцию собственной смесью</translation></message>
<message><source>Click a tile with the Select tool to inspect it.</source><translation>Щёлкните тайл инструментом выделения, чтобы увидеть его свойства.</translation></message>
<message><source>%1 × %2 × %3 tiles. Objects: %L4</source><translation>Тайлов: %1 × %2 × %3. Объектов: %L4</translation></message>
<message><source>Profile</source><translation>Профиль</translation></message>
<message><source>Says what this map's SS13 paths mean.</source><translation>Определяет, что означают пути SS13 на этой карте.</translation></message>
<message><source>One cell of the outside</source><translation>Одна клетка внешней среды</translation></message>
<message><source>Set the outside</source><translation>Задать внешнюю среду</translation></message>
<message><source>Missing</source><translation>Отсутствует</translation></message>
<message><source>Objects</source><translation>Объекты</translation></message>
<message><source>yes</source><translation>да</translation></message>
<message><source>no</source><translation>нет</translation></message>
<message><source>It acts on the running world, and leaves the level alone.</source><translation>Действует на запущенный мир, не меняя уровень.</translation></message>
<message><source>Selection</source><translation>Выделение</translation></message>
<message><source>Drawing stays inside it. The Edit menu copies, turns and flips it, or keeps it as a stamp.</source><translation>Рисовать можно только внутри него. В меню «Правка» его можно скопировать, повернуть, отразить или сохранить как штамп.</translation></message>
<message><source>%1 × %2. Tiles: %L3</source><translation>%1 × %2. Тайлов: %L3</translation></message>
<message><source>Objects on this tile</source><translation>Объекты на этом тайле</translation></message>
<message><source>%1 at %2</source><translation>%1 в %2</translation></message>
<message><source>Area: %1</source><translation>Зона: %1</translation></message>
<message><source>Traits: %1</source><translation>Признаки: %1</translation></message>
<message><source>Class</source><translation>Класс</translation></message>
<message><source>Width</source><translation>Ширина</translation></message>
<message><source>Height</source><translation>Высота</translation></message>
<message><source>Rotation</source><translation>Поворот</translation></message>
<message><source>Properties</source><translation>Свойства</translation></message>
<message><source>Variables</source><translation>Переменные</translation></message>
<message><source>Add a property: name = value</source><translation>Новое свойство: имя = значение</translation></message>
<message><source>Add a variable: name = value</source><translation>Новая переменная: имя = значение</translation></message>
<message><source>Clear it to take the variable away</source><translation>Очистите, чтобы удалить переменную</translation></message>
<message><source>Drawing stays inside the selection. Escape clears it.</source><translation>Рисовать можно только внутри выделения. Escape снимает его.</translation></message>
<message><source>Brush</source><translation>Кисть</translation></message>
<message><source>Drag to paint. Z turns, X and Y flip. Right-click picks; right-drag takes a stamp.</source><translation>Тяните, чтобы рисовать. Z — поворот, X и Y — отражение. Правый щелчок — образец, протяжка правой — штамп.</translation></message>
<message><source>Eraser</source><translation>Ластик</translation></message>
<message><source>Drag to erase the kind of thing that the palette has chosen. With Ctrl, everything.</source><translation>Тяните, чтобы стирать элементы выбранного в палитре вида. С Ctrl — всё.</translation></message>
<message><source>Bucket</source><translation>Заливка</translation></message>
<message><source>Click to fill joined tiles that are alike, or a room with gas or a trait. Shift fills the selection.</source><translation>Щелчок заливает смежные одинаковые тайлы либо комнату газом или признаком. С Shift — выделение.</translation></message>
<message><source>Picker</source><translation>Пипетка</translation></message>
<message><source>Click to paint with what is there. Shift swaps between the tile and its object.</source><translation>Щёлкните, чтобы взять образец. Shift переключает между тайлом и его объектом.</translation></message>
<message><source>Line</source><translation>Линия</translation></message>
<message><source>Drag to paint an airtight line.</source><translation>Тяните, чтобы провести герметичную линию.</translation></message>
<message><source>Rectangle</source><translation>Прямоугольник</translation></message>
<message><source>Drag to fill a rectangle. Shift makes it square.</source><translation>Тяните, чтобы залить прямоугольник. С Shift — квадрат.</translation></message>
<message><source>Ellipse</source><translation>Эллипс</translation></message>
<message><source>Drag to fill an ellipse. Shift makes it round.</source><translation>Тяните, чтобы залить эллипс. С Shift — круг.</translation></message>
<message><source>Map</source><translation>Карта</translation></message>
<message><source>Select objects</source><translation>Выделение объектов</translation></message>
<message><source>Click to inspect; again for the next in the stack. Drag to select many, or to move. Shift adds.</source><translation>Щелчок — свойства, повторный — следующий в стопке. Тяните, чтобы выделить несколько или переместить. Shift добавляет.</translation></message>
<message><source>Select a rectangle</source><translation>Выделение рамкой</translation></message>
<message><source>Drag to select tiles, or to move them. Shift adds, and Ctrl takes away.</source><translation>Тяните, чтобы выделить или переместить тайлы. Shift добавляет, Ctrl вычитает.</translation></message>
<message><source>Magic wand</source><translation>Волшебная палочка</translation></message>
<message><source>Click to select joined tiles that are alike. Shift adds, and Ctrl takes away.</source><translation>Щелчок выделяет смежные одинаковые тайлы. Shift добавляет, Ctrl вычитает.</translation></message>
<message><source>Select the same tile</source><translation>Выделение одинаковых</translation></message>
<message><source>Click to select all such tiles on the deck. Shift adds, and Ctrl takes away.</source><translation>Щелчок выделяет все такие тайлы на палубе. Shift добавляет, Ctrl вычитает.</translation></message>
<message><source>Room</source><translation>Комната</translation></message>
<message><source>Drag from corner to corner to lay walls, a floor and air.</source><translation>Тяните из угла в угол, чтобы создать стены, пол и воздух.</translation></message>
<message><source>Pipe</source><translation>Труба</translation></message>
<message><source>Drag to lay a run. Start on a pipe or machine to go on in its layer and colour.</source><translation>Тяните, чтобы проложить трубу. Начните с трубы или машины, чтобы перенять её слой и цвет.</translation></message>
<message><source>Thin window</source><translation>Тонкое окно</translation></message>
<message><source>Click near an edge of a tile, or drag along it.</source><translation>Щёлкните у края тайла или протяните вдоль него.</translation></message>
<message><source>Area</source><translation>Зона</translation></message>
<message><source>Click a room, or drag a rectangle, to name it. Right-click picks an area.</source><translation>Щёлкните комнату или обведите прямоугольник, чтобы дать имя. Правый щелчок выбирает зону.</translation></message>
<message><source>Name the area</source><translation>Задать имя зоны</translation></message>
<message><source>Name</source><translation>Имя</translation></message>
<message><source>The path of an area is like /area/station/chapel.</source><translation>Путь зоны имеет вид /area/station/chapel.</translation></message>
<message><source>Trait brush</source><translation>Кисть признаков</translation></message>
<message><source>Drag to paint the trait on tiles; with Shift, on objects. The right button erases it.</source><translation>Тяните, чтобы нанести признак на тайлы; с Shift — на объекты. Правая кнопка стирает.</translation></message>
<message><source>current</source><translation>актуален</translation></message>
<message><source>buffering</source><translation>в буфере</translation></message>
<message><source>flagged</source><translation>помечен</translation></message>
<message><source>%1, %2
Updates: %3</source><translation>%1, %2
Обновлений: %3</translation></message>
<message><source>Unwatched</source><translation>Без наблюдения</translation></message>
<message><source>Watched</source><translation>Под наблюдением</translation></message>
<message><source>Walk</source><translation>Прогулка</translation></message>
<message><source>Arrow keys walk, and Page Up and Down climb at openings. Click to jump. C checks the ambience.</source><translation>Стрелки — ходьба, Page Up и Page Down — подъём и спуск в проёмах. Щелчок — переход. C проверяет эмбиент.</translation></message>
<message><source>Click a tile to start walking there.</source><translation>Щёлкните тайл, чтобы начать прогулку с него.</translation></message>
<message><source>AI eye</source><translation>Глаз ИИ</translation></message>
<message><source>Arrow keys fly through walls. Click to jump. Static is where no camera sees.</source><translation>Стрелки — полёт сквозь стены. Щелчок — переход. Помехи — там, где не видят камеры.</translation></message>
<message><source>There is nothing loose there. Try a crate, a barrel or a cart.</source><translation>Там нет ничего незакреплённого. Попробуйте ящик, бочку или тележку.</translation></message>
<message><source>There is no pipe on that tile.</source><translation>На этом тайле нет трубы.</translation></message>
<message><source>There is no air to graph there. Click inside a room.</source><translation>Там нет воздуха для графика. Щёлкните внутри комнаты.</translation></message>
<message><source>Breach</source><translation>Пробоина</translation></message>
<message><source>Click or drag to open tiles to the outside. Stop undoes it.</source><translation>Щёлкните или тяните, чтобы пробить тайлы наружу. «Стоп» отменяет это.</translation></message>
<message><source>Spark</source><translation>Искра</translation></message>
<message><source>Click where there are volatiles and oxygen to light them.</source><translation>Щёлкните там, где есть горючий газ и кислород, чтобы поджечь их.</translation></message>
<message><source>Drag</source><translation>Тащить</translation></message>
<message><source>Drag a crate, barrel or construction about, or throw it. Stop undoes it.</source><translation>Тащите или бросайте ящик, бочку или конструкцию. «Стоп» отменяет это.</translation></message>
<message><source>Graph tile</source><translation>График тайла</translation></message>
<message><source>Click a tile to graph its air. Click it again to stop.</source><translation>Щёлкните тайл, чтобы построить график его воздуха. Повторный щелчок убирает график.</translation></message>
<message><source>Tile</source><translation>Тайл</translation></message>
<message><source>Graph room</source><translation>График комнаты</translation></message>
<message><source>Click in a room to graph all its air. With Shift, its named area.</source><translation>Щёлкните в комнате, чтобы построить график всего её воздуха. С Shift — её зоны.</translation></message>
<message><source>Graph pipe</source><translation>График трубы</translation></message>
<message><source>Click a pipe to graph its network.</source><translation>Щёлкните трубу, чтобы построить график её сети.</translation></message>
<message><source>The odds of each config</source><translation>Вероятность каждой настройки</translation></message>
<message><source>Heard at %1: %2</source><translation>Слышно в %1: %2</translation></message>
<message><source>Priority %1</source><translation>Приоритет %1</translation></message>
<message><source>Select a tile to see what plays there.</source><translation>Выделите тайл, чтобы узнать, что там звучит.</translation></message>
<message><source>Nothing plays at %1.</source><translation>В %1 ничего не звучит.</translation></message>
<message><source>The odds at %1.</source><translation>Вероятности в %1.</translation></message>
<message><source>Click one to follow them with the eye</source><translation>Щёлкните существо, чтобы следить за ним глазом ИИ</translation></message>
<message><source>Mobs in sight</source><translation>Видимые существа</translation></message>
<message><source>Coverage by area</source><translation>Охват по зонам</translation></message>
<message><source>Show chunks</source><translation>Показать чанки</translation></message>
<message><source>The state of each chunk of the camera network, and how often it has updated</source><translation>Состояние каждого чанка сети камер и число его обновлений</translation></message>
<message><source>The network that the eye uses</source><translation>Сеть, которую использует глаз ИИ</translation></message>
<message><source>In no area</source><translation>Вне зон</translation></message>
<message><source>%L1 of %L2</source><translation>%L1 из %L2</translation></message>
<message><source>All networks</source><translation>Все сети</translation></message>
<message><source>Tiles: %L1, the first at %2</source><translation>Тайлов: %L1, первый в %2</translation></message>
<message><source>An object at %1</source><translation>Объект в %1</translation></message>
<message><source>More objects: %L1</source><translation>Ещё объектов: %L1</translation></message>
<message><source>Catalogue</source><translation>Каталог</translation></message>
<message><source>Tile kinds</source><translation>Виды тайлов</translation></message>
<message><source>Object types</source><translation>Типы объектов</translation></message>
<message><source>Traits</source><translation>Признаки</translation></message>
<message><source>Mixtures</source><translation>Смеси</translation></message>
<message><source>Ambience</source><translation>Эмбиент</translation></message>
<message><source>Game actions</source><translation>Игровые действия</translation></message>
<message><source>Materials</source><translation>Материалы</translation></message>
<message><source>Audio materials</source><translation>Аудиоматериалы</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Entries</source><translation>Записи</translation></message>
<message><source>Add an entry</source><translation>Добавить запись</translation></message>
<message><source>New</source><translation>Создать</translation></message>
<message><source>Add a copy of this entry</source><translation>Добавить копию этой записи</translation></message>
<message><source>Copy</source><translation>Копия</translation></message>
<message><source>Built in, as "%1". A change makes a copy that takes its place.</source><translation>Встроенная запись «%1». При изменении её заменит копия.</translation></message>
<message><source>Kept in the shared catalogue.</source><translation>Хранится в общем каталоге.</translation></message>
<message><source>Kept in this level.</source><translation>Хранится в этом уровне.</translation></message>
<message><source>Revert</source><translation>Вернуть</translation></message>
<message><source>Delete</source><translation>Удалить</translation></message>
<message><source>That brings a field with the name of one of this type's own. Remove that field first.</source><translation>При этом появится поле с тем же именем, что у собственного поля типа. Сначала удалите то поле.</translation></message>
<message><source>Set %1 of %2</source><translation>Задать %1 для %2</translation></message>
<message><source>Rename %1</source><translation>Переименовать: %1</translation></message>
<message><source>What is it called?</source><translation>Введите имя</translation></message>
<message><source>Add %1</source><translation>Добавить: %1</translation></message>
<message><source>%1 is in use, so it was not deleted:

%2

Find can replace or delete its uses.</source><translation>Запись %1 используется и не удалена:

%2

Заменить или удалить её вхождения можно через поиск.</translation></message>
<message><source>This level does not use %1. Other levels that share the catalogue will not open if they do. Delete it?</source><translation>Запись %1 на этом уровне не используется. Другие уровни с этим каталогом не откроются, если используют её. Удалить?</translation></message>
<message><source>Delete %1</source><translation>Удалить: %1</translation></message>
<message><source>Add a deck</source><translation>Добавить палубу</translation></message>
<message><source>Remove a deck</source><translation>Удалить палубу</translation></message>
<message><source>Move a deck</source><translation>Переместить палубу</translation></message>
<message><source>Decks</source><translation>Палубы</translation></message>
<message><source>Double-click a deck to name it</source><translation>Дважды щёлкните палубу, чтобы дать ей имя</translation></message>
<message><source>Add a deck above this one</source><translation>Добавить палубу над этой</translation></message>
<message><source>Move this deck up</source><translation>Поднять эту палубу</translation></message>
<message><source>Move this deck down</source><translation>Опустить эту палубу</translation></message>
<message><source>Remove this deck</source><translation>Удалить эту палубу</translation></message>
<message><source>Name a deck</source><translation>Назвать палубу</translation></message>
<message><source>Deck %1</source><translation>Палуба %1</translation></message>
<message><source>Find by</source><translation>Критерий</translation></message>
<message><source>Type</source><translation>Тип</translation></message>
<message><source>Trait</source><translation>Признак</translation></message>
<message><source>Field</source><translation>Поле</translation></message>
<message><source>Find</source><translation>Найти</translation></message>
<message><source>Replace with</source><translation>Заменить на</translation></message>
<message><source>What was found</source><translation>Результаты поиска</translation></message>
<message><source>Replace all</source><translation>Заменить все</translation></message>
<message><source>Select all</source><translation>Выделить все</translation></message>
<message><source>Delete all</source><translation>Удалить все</translation></message>
<message><source>door, or /obj/machinery</source><translation>door или /obj/machinery</translation></message>
<message><source>holy</source><translation>holy</translation></message>
<message><source>Part of a name</source><translation>Часть имени</translation></message>
<message><source>open = true</source><translation>open = true</translation></message>
<message><source>Another type</source><translation>Другой тип</translation></message>
<message><source>Another trait</source><translation>Другой признак</translation></message>
<message><source>Another name</source><translation>Другое имя</translation></message>
<message><source>Another value</source><translation>Другое значение</translation></message>
<message><source>Objects: %L1. Tiles: %L2.</source><translation>Объектов: %L1. Тайлов: %L2.</translation></message>
<message><source>Text in quotes must match whole.</source><translation>Текст в кавычках должен совпадать целиком.</translation></message>
<message><source>Tiles: %L1</source><translation>Тайлов: %L1</translation></message>
<message><source>Painted on tiles</source><translation>Нанесено на тайлы</translation></message>
<message><source>Findings</source><translation>Замечания</translation></message>
<message><source>An accepted finding is intended, and is no longer reported</source><translation>Принятое замечание считается намеренным, и о нём больше не сообщается</translation></message>
<message><source>Accepted: %1</source><translation>Принято: %1</translation></message>
<message><source>Fix</source><translation>Исправить</translation></message>
<message><source>Report it again</source><translation>Снова сообщать</translation></message>
<message><source>Accept</source><translation>Принять</translation></message>
<message><source>Nothing is wrong. Leaks, loose pipes and blind rooms are listed here as you edit.</source><translation>Всё в порядке. По ходу правки здесь появляются утечки, неподключённые трубы и комнаты без камер.</translation></message>
<message><source>Checking…</source><translation>Проверка…</translation></message>
<message><source>Accepted (%1)</source><translation>Принятые (%1)</translation></message>
<message><source>Findings (%L1)</source><translation>Замечания (%L1)</translation></message>
<message><source>Undo history</source><translation>История правок</translation></message>
<message><source>As it was opened</source><translation>Исходное состояние</translation></message>
<message><source>Layers</source><translation>Слои</translation></message>
<message><source>Hide a type or /path</source><translation>Скрыть тип или /путь</translation></message>
<message><source>Name a layer</source><translation>Назвать слой</translation></message>
<message><source>Layer of Tiles</source><translation>Слой тайлов</translation></message>
<message><source>Layer of Objects</source><translation>Слой объектов</translation></message>
<message><source>Add a layer</source><translation>Добавить слой</translation></message>
<message><source>Move this layer up</source><translation>Поднять этот слой</translation></message>
<message><source>Move this layer down</source><translation>Опустить этот слой</translation></message>
<message><source>Remove this layer, with all that is on it</source><translation>Удалить этот слой со всем содержимым</translation></message>
<message><source>Hide or show a layer</source><translation>Скрыть или показать слой</translation></message>
<message><source>Lock or unlock a layer</source><translation>Заблокировать или разблокировать слой</translation></message>
<message><source>Give a name from the palette, or a path such as /obj/structure/cable.</source><translation>Укажите имя из палитры или путь, например /obj/structure/cable.</translation></message>
<message><source>Layer %1</source><translation>Слой %1</translation></message>
<message><source>Move a layer</source><translation>Переместить слой</translation></message>
<message><source>Remove the layers of that group first.</source><translation>Сначала удалите слои этой группы.</translation></message>
<message><source>A level needs a layer of tiles and a layer of objects.</source><translation>Уровню нужны слой тайлов и слой объектов.</translation></message>
<message><source>Remove a layer</source><translation>Удалить слой</translation></message>
<message><source>Hide</source><translation>Скрыть</translation></message>
<message><source>Show</source><translation>Показать</translation></message>
<message><source>Lock or unlock</source><translation>Блокировка</translation></message>
<message><source>Minimap</source><translation>Мини-карта</translation></message>
<message><source>Fields, and their defaults</source><translation>Поля и значения по умолчанию</translation></message>
<message><source>Add a field for your own game to read</source><translation>Добавить поле, которое будет читать ваша игра</translation></message>
<message><source>Add a field</source><translation>Добавить поле</translation></message>
<message><source>Remove a field, and its values</source><translation>Удалить поле и его значения</translation></message>
<message><source>Set the default of %1</source><translation>Задать значение по умолчанию: %1</translation></message>
<message><source>Remove the field %1</source><translation>Удалить поле %1</translation></message>
<message><source>Give it a name of letters, digits and _.</source><translation>Задайте имя из букв, цифр и _.</translation></message>
<message><source>It has a field of that name already.</source><translation>Поле с таким именем уже есть.</translation></message>
<message><source>No number lies in that range.</source><translation>В этом диапазоне нет чисел.</translation></message>
<message><source>New field</source><translation>Новое поле</translation></message>
<message><source>Search the palette</source><translation>Поиск в палитре</translation></message>
<message><source>Palette</source><translation>Палитра</translation></message>
<message><source>Edit the catalogue…</source><translation>Изменить каталог…</translation></message>
<message><source>Search, or type a /path</source><translation>Поиск или /путь</translation></message>
<message><source>Search</source><translation>Поиск</translation></message>
<message><source>Typed path</source><translation>Введённый путь</translation></message>
<message><source>Tiles</source><translation>Тайлы</translation></message>
<message><source>Starting gas</source><translation>Начальный газ</translation></message>
<message><source>Named areas</source><translation>Именованные зоны</translation></message>
<message><source>Stamps</source><translation>Штампы</translation></message>
<message><source>This map's tiles</source><translation>Тайлы этой карты</translation></message>
<message><source>This map's objects</source><translation>Объекты этой карты</translation></message>
<message><source>Edit in the Catalogue…</source><translation>Изменить в каталоге…</translation></message>
<message><source>Find on the Map</source><translation>Найти на карте</translation></message>
<message><source>Hide on the Map</source><translation>Скрыть на карте</translation></message>
<message><source>Delete the Stamp…</source><translation>Удалить штамп…</translation></message>
<message><source>Delete the stamp %1? This cannot be undone.</source><translation>Удалить штамп %1? Отменить это будет нельзя.</translation></message>
<message><source>Nothing in the palette has that name.</source><translation>В палитре нет ничего с таким названием.</translation></message>
<message><source>Catalogues (*.json)</source><translation>Каталоги (*.json)</translation></message>
<message><source>New shared catalogue</source><translation>Новый общий каталог</translation></message>
<message><source>Share the catalogue</source><translation>Сделать каталог общим</translation></message>
<message><source>Use a shared catalogue</source><translation>Подключить общий каталог</translation></message>
<message><source>Share</source><translation>Общий файл</translation></message>
<message><source>Move to a New Shared File…</source><translation>Перенести в новый общий файл…</translation></message>
<message><source>Use a Shared File…</source><translation>Подключить общий файл…</translation></message>
<message><source>Stop Sharing</source><translation>Отключить общий файл</translation></message>
<message><source>Stop sharing the catalogue</source><translation>Отключить общий каталог</translation></message>
<message><source>Shared in %1, which is saved with the level.</source><translation>Общий файл %1 сохраняется вместе с уровнем.</translation></message>
<message><source>Your entries are kept in this level alone.</source><translation>Ваши записи хранятся только в этом уровне.</translation></message>
<message><source>Tileset</source><translation>Набор тайлов</translation></message>
<message><source>Several things</source><translation>Разное</translation></message>
<message><source>The picked tiles stand for</source><translation>Выбранные тайлы означают</translation></message>
<message><source>Scenery</source><translation>Декорации</translation></message>
<message><source>Open a Tiled map to see its tilesets here.</source><translation>Откройте карту Tiled, чтобы увидеть здесь её наборы тайлов.</translation></message>
<message><source>Pick tiles above</source><translation>Выберите тайлы выше</translation></message>
<message><source>Say what tiles stand for</source><translation>Задать смысл тайлов</translation></message>
<message><source>Paint them as objects</source><translation>Рисовать как объекты</translation></message>
<message><source>This run</source><translation>Этот прогон</translation></message>
<message><source>, before an edit</source><translation>, до правки</translation></message>
<message><source>, with other pokes</source><translation>, с другими вмешательствами</translation></message>
<message><source>Before the edit</source><translation>До правки</translation></message>
<message><source>%1: a firelock opened at %2</source><translation>%1: противопожарная дверь открылась в %2</translation></message>
<message><source>%1: a firelock shut at %2</source><translation>%1: противопожарная дверь закрылась в %2</translation></message>
<message><source>%1: something broke at %2</source><translation>%1: что-то сломалось в %2</translation></message>
<message><source>%1: a pipe burst at %2</source><translation>%1: лопнула труба в %2</translation></message>
<message><source>%1: fire broke out at %2</source><translation>%1: начался пожар в %2</translation></message>
<message><source>Untitled.toml</source><translation>Без имени.toml</translation></message>
<message><source>Add the scenario's probes</source><translation>Добавить датчики сценария</translation></message>
<message><source>logarithmic</source><translation>логарифмическая</translation></message>
<message><source>linear</source><translation>линейная</translation></message>
<message><source>%1 tile</source><translation>%1: тайл</translation></message>
<message><source>%1 object</source><translation>%1: объект</translation></message>
<message><source>Holds air</source><translation>Содержит воздух</translation></message>
<message><source>Solid</source><translation>Сплошной</translation></message>
<message><source>Door or window</source><translation>Дверь или окно</translation></message>
<message><source>Outside</source><translation>Внешняя среда</translation></message>
<message><source>Not marked: a floor</source><translation>Не задано: пол</translation></message>
<message><source>Custom</source><translation>Своя смесь</translation></message>
<message><source>As the tile says</source><translation>Как задано тайлом</translation></message>
<message><source>Each area has a colour of its own</source><translation>У каждой зоны свой цвет</translation></message>
<message><source>Areas</source><translation>Зоны</translation></message>
<message><source>Painted gas</source><translation>Нанесённый газ</translation></message>
<message><source>Walls and floors</source><translation>Стены и полы</translation></message>
<message><source>Pressure</source><translation>Давление</translation></message>
<message><source>Temperature</source><translation>Температура</translation></message>
<message><source>Breathable</source><translation>Можно дышать</translation></message>
<message><source>Oxygen &lt; 16 kPa</source><translation>Кислород &lt; 16 кПа</translation></message>
<message><source>Below −10 °C</source><translation>Ниже −10 °C</translation></message>
<message><source>Above 50 °C</source><translation>Выше 50 °C</translation></message>
<message><source>Wind</source><translation>Ветер</translation></message>
<message><source>Fire</source><translation>Огонь</translation></message>
<message><source>A spark would light it</source><translation>Загорится от искры</translation></message>
<message><source>Pipe pressure</source><translation>Давление в трубах</translation></message>
<message><source>Rooms</source><translation>Комнаты</translation></message>
<message><source>Air can pass between tiles that touch and match</source><translation>Воздух проходит между соседними тайлами одного цвета</translation></message>
<message><source>Awake regions</source><translation>Активные области</translation></message>
<message><source>Being mixed</source><translation>Смешивается</translation></message>
<message><source>Asleep</source><translation>Спит</translation></message>
<message><source>Contacts</source><translation>Контакты</translation></message>
<message><source>Impact</source><translation>Удар</translation></message>
<message><source>Slide</source><translation>Скольжение</translation></message>
<message><source>Roll</source><translation>Качение</translation></message>
<message><source>At rest</source><translation>В покое</translation></message>
<message><source>Attachment</source><translation>Крепление</translation></message>
<message><source>Damaged</source><translation>Повреждено</translation></message>
<message><source>Half broken</source><translation>Полуразрушено</translation></message>
<message><source>Silent</source><translation>Тишина</translation></message>
<message><source>Pale: painted</source><translation>Бледный цвет: нанесено кистью</translation></message>
<message><source>Camera coverage</source><translation>Охват камер</translation></message>
<message><source>Blind</source><translation>Вне обзора</translation></message>
<message><source>One camera</source><translation>Одна камера</translation></message>
<message><source>Several</source><translation>Несколько</translation></message>
<message><source>Type any part of a command</source><translation>Введите любую часть команды</translation></message>
<message><source>Search the commands</source><translation>Поиск команд</translation></message>
<message><source>Commands</source><translation>Команды</translation></message>
<message><source>Taken from %1.</source><translation>Снято с команды «%1».</translation></message>
<message><source>Run a command</source><translation>Выполнить команду</translation></message>
<message><source>Shortcuts</source><translation>Сочетания клавиш</translation></message>
<message><source>New shortcut</source><translation>Новое сочетание</translation></message>
<message><source>Choose a command, click the box, and press its new keys.</source><translation>Выберите команду, щёлкните поле и нажмите новые клавиши.</translation></message>
<message><source>The map needs that key.</source><translation>Эта клавиша нужна карте.</translation></message>
<message><source>Clear</source><translation>Очистить</translation></message>
<message><source>Reset</source><translation>Сбросить</translation></message>
<message><source>Reset all</source><translation>Сбросить все</translation></message>
<message><source>&amp;Undo</source><translation>&amp;Отменить</translation></message>
<message><source>&amp;Redo</source><translation>&amp;Повторить</translation></message>
<message><source>&amp;Undo %1</source><translation>&amp;Отменить: %1</translation></message>
<message><source>&amp;Redo %1</source><translation>&amp;Повторить: %1</translation></message>
<message><source>Keep as a stamp</source><translation>Сохранить как штамп</translation></message>
<message><source>Cu&amp;t</source><translation>В&amp;ырезать</translation></message>
<message><source>&amp;Copy</source><translation>&amp;Копировать</translation></message>
<message><source>&amp;Paste</source><translation>&amp;Вставить</translation></message>
<message><source>Paste &amp;in Place</source><translation>Вставить на то же &amp;место</translation></message>
<message><source>Dup&amp;licate</source><translation>&amp;Дублировать</translation></message>
<message><source>&amp;Delete</source><translation>&amp;Удалить</translation></message>
<message><source>&amp;Keep as a Stamp…</source><translation>Сохранить как &amp;штамп…</translation></message>
<message><source>Turn Ri&amp;ght</source><translation>Повернуть вп&amp;раво</translation></message>
<message><source>Turn L&amp;eft</source><translation>Повернуть в&amp;лево</translation></message>
<message><source>Flip &amp;Horizontally</source><translation>Отразить по &amp;горизонтали</translation></message>
<message><source>Flip &amp;Vertically</source><translation>Отразить по вер&amp;тикали</translation></message>
<message><source>Select &amp;All</source><translation>Выд&amp;елить всё</translation></message>
<message><source>Select &amp;None</source><translation>&amp;Снять выделение</translation></message>
<message><source>Invert the &amp;Selection</source><translation>О&amp;братить выделение</translation></message>
<message><source>Opening %1…</source><translation>Открытие %1…</translation></message>
<message><source>%1 could not be opened.</source><translation>Не удалось открыть %1.</translation></message>
<message><source>Levels and scenarios (*.bulkhead *.dmm *.DMM *.tmx *.TMX *.tmj *.TMJ *.json *.toml);;All files (*)</source><translation>Уровни и сценарии (*.bulkhead *.dmm *.DMM *.tmx *.TMX *.tmj *.TMJ *.json *.toml);;Все файлы (*)</translation></message>
<message><source>Open</source><translation>Открыть</translation></message>
<message><source>Save As</source><translation>Сохранить как</translation></message>
<message><source>Bulkhead level (*.bulkhead)</source><translation>Уровень Bulkhead (*.bulkhead)</translation></message>
<message><source>SS13 map (*.dmm)</source><translation>Карта SS13 (*.dmm)</translation></message>
<message><source>Tiled map (*.tmx)</source><translation>Карта Tiled (*.tmx)</translation></message>
<message><source>Tiled JSON map (*.tmj *.json)</source><translation>Карта Tiled в JSON (*.tmj *.json)</translation></message>
<message><source>%1 is open in another tab. Close that first.</source><translation>Файл %1 открыт в другой вкладке. Сначала закройте её.</translation></message>
<message><source>Another program has changed %1 since it was opened here. Overwrite those changes?</source><translation>После открытия файл %1 был изменён другой программой. Перезаписать эти изменения?</translation></message>
<message><source>The shared catalogue %1 has changed since it was read here. Where both have an entry, keep this one?</source><translation>Общий каталог %1 изменился после загрузки. Если запись есть в обеих версиях, оставить здешнюю?</translation></message>
<message><source>The shared catalogue was not saved, and so nor was the level.</source><translation>Общий каталог не сохранён, поэтому не сохранён и уровень.</translation></message>
<message><source>Follow the shared catalogue</source><translation>Обновить из общего каталога</translation></message>
<message><source>Saving %1…</source><translation>Сохранение %1…</translation></message>
<message><source>%1 was not saved. The file is as it was, and your changes are still here.</source><translation>Не удалось сохранить %1. Файл остался прежним, ваши изменения не потеряны.</translation></message>
<message><source>Saved %1, and what it cannot hold in %1.extras</source><translation>Сохранено: %1, а что не вошло в формат — в %1.extras</translation></message>
<message><source>Saved %1</source><translation>Сохранено: %1</translation></message>
<message><source>Save your changes to %1?</source><translation>Сохранить изменения в %1?</translation></message>
<message><source>Resize the level</source><translation>Изменить размер уровня</translation></message>
<message><source>Resize</source><translation>Изменить размер</translation></message>
<message><source>Objects that were cut off: %L1</source><translation>Отсечено объектов: %L1</translation></message>
<message><source>Crop</source><translation>Обрезать</translation></message>
<message><source>x, y, deck</source><translation>x, y, палуба</translation></message>
<message><source>Go to</source><translation>Перейти</translation></message>
<message><source>&amp;Go to a Tile…</source><translation>Перейти к &amp;тайлу…</translation></message>
<message><source>&amp;Add a Deck Above</source><translation>&amp;Добавить палубу сверху</translation></message>
<message><source>Re&amp;move This Deck</source><translation>&amp;Удалить эту палубу</translation></message>
<message><source>Move This Deck &amp;Up</source><translation>&amp;Поднять эту палубу</translation></message>
<message><source>Move This Deck &amp;Down</source><translation>&amp;Опустить эту палубу</translation></message>
<message><source>&amp;Resize…</source><translation>Изменить &amp;размер…</translation></message>
<message><source>Crop to the &amp;Selection</source><translation>Обрезать по &amp;выделению</translation></message>
<message><source>Crop Away &amp;Empty Space</source><translation>О&amp;брезать пустые края</translation></message>
<message><source>Main</source><translation>Основная</translation></message>
<message><source>&amp;File</source><translation>&amp;Файл</translation></message>
<message><source>&amp;Edit</source><translation>&amp;Правка</translation></message>
<message><source>&amp;View</source><translation>&amp;Вид</translation></message>
<message><source>&amp;Level</source><translation>&amp;Уровень</translation></message>
<message><source>&amp;Score</source><translation>П&amp;артитура</translation></message>
<message><source>&amp;Tools</source><translation>&amp;Инструменты</translation></message>
<message><source>&amp;Run</source><translation>&amp;Запуск</translation></message>
<message><source>&amp;Help</source><translation>&amp;Справка</translation></message>
<message><source>&amp;New…</source><translation>Со&amp;здать…</translation></message>
<message><source>&amp;Open…</source><translation>&amp;Открыть…</translation></message>
<message><source>Open &amp;Recent</source><translation>&amp;Недавние файлы</translation></message>
<message><source>Open the &amp;Demo Station</source><translation>Открыть &amp;демостанцию</translation></message>
<message><source>&amp;Save</source><translation>&amp;Сохранить</translation></message>
<message><source>Save &amp;As…</source><translation>Сохранить &amp;как…</translation></message>
<message><source>Keep as a &amp;Template…</source><translation>Сохранить как &amp;шаблон…</translation></message>
<message><source>&amp;Close</source><translation>З&amp;акрыть</translation></message>
<message><source>&amp;Quit</source><translation>&amp;Выход</translation></message>
<message><source>Welcome</source><translation>Приветствие</translation></message>
<message><source>&amp;Welcome</source><translation>&amp;Приветствие</translation></message>
<message><source>Find a &amp;Command…</source><translation>Найти &amp;команду…</translation></message>
<message><source>&amp;Shortcuts…</source><translation>&amp;Сочетания клавиш…</translation></message>
<message><source>&amp;About Bulkhead</source><translation>&amp;О программе Bulkhead</translation></message>
<message><source>Free software under the GNU General Public License, version 3 or later. Its simulation, simcore, is under the MIT licence. The translations are by a language model.</source><translation>Свободная программа под лицензией GNU General Public License версии 3 или новее. Её симулятор simcore распространяется под лицензией MIT. Переводы выполнены языковой моделью.</translation></message>
<message><source>History</source><translation>История</translation></message>
<message><source>&amp;Find and Replace</source><translation>&amp;Найти и заменить</translation></message>
<message><source>&amp;Catalogue…</source><translation>&amp;Каталог…</translation></message>
<message><source>Graph the Le&amp;dger</source><translation>График &amp;баланса</translation></message>
<message><source>Tilesets</source><translation>Наборы тайлов</translation></message>
<message><source>Sc&amp;enario</source><translation>С&amp;ценарий</translation></message>
<message><source>Re&amp;cord This Run's Pokes in the Scenario</source><translation>За&amp;писать вмешательства прогона в сценарий</translation></message>
<message><source>Record</source><translation>Запись</translation></message>
<message><source>&amp;Run the Scenario</source><translation>&amp;Выполнить сценарий</translation></message>
<message><source>Run</source><translation>Выполнить</translation></message>
<message><source>&amp;Save the Scenario</source><translation>&amp;Сохранить сценарий</translation></message>
<message><source>Save</source><translation>Сохранить</translation></message>
<message><source>C&amp;lose the Scenario</source><translation>&amp;Закрыть сценарий</translation></message>
<message><source>Save the Scenario &amp;As…</source><translation>Сохранить сценарий &amp;как…</translation></message>
<message><source>Scenario</source><translation>Сценарий</translation></message>
<message><source>Thresholds</source><translation>Пороги</translation></message>
<message><source>Score</source><translation>Партитура</translation></message>
<message><source>&amp;Check the Ambience Now</source><translation>Проверить &amp;эмбиент сейчас</translation></message>
<message><source>Check now</source><translation>Проверить</translation></message>
<message><source>Am&amp;bience Configs…</source><translation>&amp;Настройки эмбиента…</translation></message>
<message><source>Configs</source><translation>Настройки</translation></message>
<message><source>Suggest Ca&amp;meras</source><translation>Предложить ка&amp;меры</translation></message>
<message><source>Suggest cameras</source><translation>Предложить камеры</translation></message>
<message><source>Show on map</source><translation>Показать на карте</translation></message>
<message><source>Cameras</source><translation>Камеры</translation></message>
<message><source>There is no sound device, so the score plays in silence.</source><translation>Звукового устройства нет, поэтому партитура играет беззвучно.</translation></message>
<message><source>Random Mode</source><translation>Случайный режим</translation></message>
<message><source>Each tile gets a random one of the stamp's. Ctrl-click several in the palette.</source><translation>На каждый тайл ставится случайный из штампа. Выберите несколько в палитре, удерживая Ctrl.</translation></message>
<message><source>Zoom &amp;In</source><translation>&amp;Увеличить</translation></message>
<message><source>Zoom &amp;Out</source><translation>У&amp;меньшить</translation></message>
<message><source>&amp;Fit Level in View</source><translation>&amp;Вписать уровень в окно</translation></message>
<message><source>Deck &amp;Up</source><translation>Палубой вы&amp;ше</translation></message>
<message><source>Deck &amp;Down</source><translation>Палубой ни&amp;же</translation></message>
<message><source>Show the Deck &amp;Below through Space</source><translation>Показывать нижнюю палубу &amp;сквозь космос</translation></message>
<message><source>Deck (Page Up, Page Down)</source><translation>Палуба (Page Up, Page Down)</translation></message>
<message><source>O&amp;verlay</source><translation>&amp;Наложение</translation></message>
<message><source>Overlay</source><translation>Наложение</translation></message>
<message><source>No overlay</source><translation>Без наложения</translation></message>
<message><source>&amp;Logarithmic Overlay</source><translation>&amp;Логарифмическое наложение</translation></message>
<message><source>Start from</source><translation>Основа</translation></message>
<message><source>Empty space</source><translation>Пустой космос</translation></message>
<message><source>New level</source><translation>Новый уровень</translation></message>
<message><source>Keep as a template</source><translation>Сохранить как шаблон</translation></message>
<message><source>Light &amp;Theme</source><translation>Светлая &amp;тема</translation></message>
<message><source>Lan&amp;guage</source><translation>&amp;Язык</translation></message>
<message><source>The language changes when Bulkhead next starts.</source><translation>Язык сменится при следующем запуске Bulkhead.</translation></message>
<message><source>Autosave failed. %1</source><translation>Ошибка автосохранения. %1</translation></message>
<message><source>Recover</source><translation>Восстановить</translation></message>
<message><source>Bulkhead did not close properly. Open the edits that were not saved?

%1</source><translation>Работа Bulkhead завершилась некорректно. Открыть несохранённые правки?

%1</translation></message>
<message><source>A copy could not be opened, and is kept.

%1</source><translation>Не удалось открыть копию; она оставлена на месте.

%1</translation></message>
<message><source>The file has changed, but cannot be read. %1</source><translation>Файл изменился, но прочитать его не удаётся. %1</translation></message>
<message><source>Another program has changed %1, and you have unsaved edits. Reload it? Undo brings your edits back.</source><translation>Файл %1 изменён другой программой, а у вас есть несохранённые правки. Перезагрузить его? Правки можно вернуть командой «Отменить».</translation></message>
<message><source>Reloaded %1, which another program changed.</source><translation>Файл %1 изменён другой программой и перезагружен.</translation></message>
<message><source>The command line runs a scenario on its level's file. Save the level first?</source><translation>В командной строке сценарий выполняется по файлу уровня. Сначала сохранить уровень?</translation></message>
<message><source>Save the scenario</source><translation>Сохранить сценарий</translation></message>
<message><source>Scenarios (*.toml)</source><translation>Сценарии (*.toml)</translation></message>
<message><source>The scenario was not saved.</source><translation>Сценарий не сохранён.</translation></message>
<message><source>Saved. To run it anywhere: bulkhead-cli run %1</source><translation>Сохранено. Для запуска где угодно: bulkhead-cli run %1</translation></message>
<message><source>Save your changes to the scenario?</source><translation>Сохранить изменения в сценарии?</translation></message>
<message><source>You have one called %1 already. Replace it?</source><translation>Имя %1 уже занято. Заменить?</translation></message>
<message><source>Scroll to zoom. Space-drag or middle-drag to pan.</source><translation>Колесо — масштаб. Пробел или средняя кнопка — сдвиг.</translation></message>
<message><source>1 camera</source><translation>1 камера</translation></message>
<message><source>%1 cameras</source><translation>Камер: %1</translation></message>
<message><source>Type to fill the selected slots. Space plays. Right-click for more.</source><translation>Вводите текст в выделенные ячейки. Пробел — пуск. Правый щелчок — меню.</translation></message>
<message><source>First select tiles with R, or click in a room with S.</source><translation>Сначала выделите тайлы (R) или щёлкните в комнате (S).</translation></message>
<message><source>Placing cameras…</source><translation>Расстановка камер…</translation></message>
<message><source>There is no blind floor there. Select a room, not its door or wall.</source><translation>Там нет пола вне обзора камер. Выделите комнату, а не её дверь или стену.</translation></message>
<message><source>Cameras added: %1</source><translation>Добавлено камер: %1</translation></message>
<message><source>Speed</source><translation>Скорость</translation></message>
<message><source>Simulated seconds a second. Up to 2× the sound keeps its pitch; faster, it is silent.</source><translation>Секунд симуляции в секунду. До 2× высота звука сохраняется; при большей скорости звука нет.</translation></message>
<message><source>&amp;Faster</source><translation>Б&amp;ыстрее</translation></message>
<message><source>S&amp;lower</source><translation>&amp;Медленнее</translation></message>
<message><source>&amp;Play</source><translation>&amp;Пуск</translation></message>
<message><source>S&amp;tep</source><translation>&amp;Шаг</translation></message>
<message><source>&amp;Stop</source><translation>&amp;Стоп</translation></message>
<message><source>Simulated time</source><translation>Время симуляции</translation></message>
<message><source>Bar and beat</source><translation>Такт и доля</translation></message>
<message><source>&amp;Pause</source><translation>&amp;Пауза</translation></message>
<message><source>Welcome to Bulkhead</source><translation>Добро пожаловать в Bulkhead</translation></message>
<message><source>Draw a station, or open an SS13 or Tiled map, and it runs right here. Try Play, and then Breach on a wall.</source><translation>Нарисуйте станцию или откройте карту SS13 либо Tiled — она заработает прямо здесь. Нажмите «Пуск» и щёлкните стену инструментом «Пробоина».</translation></message>
<message><source>Recent files and examples</source><translation>Недавние файлы и примеры</translation></message>
<message><source>Show this at the start</source><translation>Показывать при запуске</translation></message>
<message><source>Play the Demo</source><translation>Запустить демо</translation></message>
<message><source>New…</source><translation>Создать…</translation></message>
<message><source>Open…</source><translation>Открыть…</translation></message>
<message><source>Recent</source><translation>Недавние</translation></message>
<message><source>Examples</source><translation>Примеры</translation></message>
<message><source>A breach, and firelocks</source><translation>Пробоина и противопожарные двери</translation></message>
<message><source>An airlock cycles</source><translation>Цикл шлюза</translation></message>
<message><source>Crates in the wind</source><translation>Ящики на ветру</translation></message>
<message><source>Bullets to music</source><translation>Пули под музыку</translation></message>
<message><source>A camera goes dark</source><translation>Камера гаснет</translation></message>
<message><source>The hum of the station</source><translation>Гул станции</translation></message>
<message><source>Fire in a hall</source><translation>Пожар в зале</translation></message>
<message><source>A window on Europa</source><translation>Окно на Европе</translation></message>
<message><source>Gas that never settles</source><translation>Неугомонный газ</translation></message>
<message><source>Beat</source><translation>Ритм</translation></message>
<message><source>Test</source><translation>Тест</translation></message>
<message><source>%1 Workspace</source><translation>Рабочая среда «%1»</translation></message>
<message><source>&amp;Panels</source><translation>&amp;Панели</translation></message>
<message><source>&amp;Reset This Workspace</source><translation>С&amp;бросить рабочую среду</translation></message>
<message><source>There is no sound device, so nothing can be heard.</source><translation>Звукового устройства нет, поэтому ничего не слышно.</translation></message>
<message><source>The sound device has gone. Playback goes on without it.</source><translation>Звуковое устройство отключилось. Воспроизведение продолжается без него.</translation></message>
<message><source>There is nothing to paste. Select some of a level, and copy it.</source><translation>Нечего вставлять. Выделите часть уровня и скопируйте её.</translation></message>
<message><source>That place is outside this level.</source><translation>Это место за пределами уровня.</translation></message>
<message><source>Paste</source><translation>Вставить</translation></message>
<message><source>Click the %1 on the map. Escape cancels.</source><translation>Укажите на карте: %1. Escape — отмена.</translation></message>
<message><source>Linked.</source><translation>Связано.</translation></message>
<message><source>There is no door or machine on that tile.</source><translation>На этом тайле нет двери или машины.</translation></message>
<message><source>Remove a probe</source><translation>Удалить датчик</translation></message>
<message><source>Add a probe</source><translation>Добавить датчик</translation></message>
<message><source>No camera sees them any more.</source><translation>Камеры больше не видят это существо.</translation></message>
<message><source>Add a track</source><translation>Добавить дорожку</translation></message>
<message><source>Delete actions</source><translation>Удалить действия</translation></message>
<message><source>What was copied needs %n track(s) from here down.</source><translation>Для вставки нужно дорожек, начиная с этой: %n.</translation></message>
<message><source>Paste actions</source><translation>Вставить действия</translation></message>
<message><source>Copy actions</source><translation>Копировать действия</translation></message>
<message><source>Move actions</source><translation>Переместить действия</translation></message>
<message><source>Fill with %1</source><translation>Заполнить: %1</translation></message>
<message><source>Tap</source><translation>Отстучать</translation></message>
<message><source>%1 is on the map. Drag it anywhere, and set it up in the inspector.</source><translation>%1 уже на карте. Перетащите куда нужно и настройте в инспекторе.</translation></message>
<message><source>It cannot go there, as hidden tiles are in the way.</source><translation>Сюда поместить нельзя: мешают скрытые тайлы.</translation></message>
<message><source>Turned, the selection would not fit in the level.</source><translation>После поворота выделение не поместится на уровне.</translation></message>
<message><source>Flip</source><translation>Отразить</translation></message>
<message><source>Turn</source><translation>Повернуть</translation></message>
<message><source>Move</source><translation>Переместить</translation></message>
<message><source>Duplicate</source><translation>Дублировать</translation></message>
<message><source>Bulkhead</source><translation>Bulkhead</translation></message>
<message><source>A level editor for tile-based station games, with the simulation inside it.</source><translation>Редактор уровней для тайловых игр о станциях, со встроенной симуляцией.</translation></message>
<message><source>Read SS13 paths with this profile: a name, or a .toml file.</source><translation>Читать пути SS13 по этому профилю: имя или файл .toml.</translation></message>
<message><source>A .bulkhead, .dmm, .tmx or .tmj level, or a .toml scenario. With none, the demo station opens.</source><translation>Уровень .bulkhead, .dmm, .tmx или .tmj либо сценарий .toml. Без файла открывается демонстрационная станция.</translation></message>
<message><source>Your own profiles were not loaded.</source><translation>Ваши профили не загружены.</translation></message>
</context>
<context><name>Simulation</name>
<message><source>ms</source><translation>мс</translation></message>
<message><source>Cannot write the file: {0}.</source><translation>Не удалось записать файл: {0}.</translation></message>
<message><source>s</source><translation>с</translation></message>
<message><source>Traits</source><translation>Признаки</translation></message>
<message><source>Its own, beside those of its type.</source><translation>Собственные, помимо признаков типа.</translation></message>
<message><source>A variable's name has only letters, digits and _.</source><translation>В имени переменной допустимы только буквы, цифры и _.</translation></message>
<message><source>Name</source><translation>Имя</translation></message>
<message><source>Letters, digits and _.</source><translation>Буквы, цифры и _.</translation></message>
<message><source>Type</source><translation>Тип</translation></message>
<message><source>Yes or no</source><translation>Да или нет</translation></message>
<message><source>Whole number</source><translation>Целое число</translation></message>
<message><source>Number</source><translation>Число</translation></message>
<message><source>Text</source><translation>Текст</translation></message>
<message><source>Vector</source><translation>Вектор</translation></message>
<message><source>Tile</source><translation>Тайл</translation></message>
<message><source>Object</source><translation>Объект</translation></message>
<message><source>List</source><translation>Список</translation></message>
<message><source>Unit</source><translation>Единица</translation></message>
<message><source>Help</source><translation>Подсказка</translation></message>
<message><source>At least</source><translation>Минимум</translation></message>
<message><source>At most</source><translation>Максимум</translation></message>
<message><source>Choices</source><translation>Варианты</translation></message>
<message><source>For text that is one of a few, with commas between.</source><translation>Допустимые значения текста через запятую.</translation></message>
<message><source>It names another level, {0}. Save the scenario and open it again to run that.</source><translation>В сценарии указан другой уровень: {0}. Чтобы запустить его, сохраните сценарий и откройте заново.</translation></message>
<message><source>Cannot read the image: {0}.</source><translation>Не удалось прочитать изображение: {0}.</translation></message>
<message><source>Width</source><translation>Ширина</translation></message>
<message><source>tiles</source><translation>тайл.</translation></message>
<message><source>Height</source><translation>Высота</translation></message>
<message><source>Keep at</source><translation>Привязка</translation></message>
<message><source>Where what is there now goes.</source><translation>Где окажется нынешнее содержимое.</translation></message>
<message><source>Top left</source><translation>Сверху слева</translation></message>
<message><source>Top</source><translation>Сверху</translation></message>
<message><source>Top right</source><translation>Сверху справа</translation></message>
<message><source>Left</source><translation>Слева</translation></message>
<message><source>Centre</source><translation>По центру</translation></message>
<message><source>Right</source><translation>Справа</translation></message>
<message><source>Bottom left</source><translation>Снизу слева</translation></message>
<message><source>Bottom</source><translation>Снизу</translation></message>
<message><source>Bottom right</source><translation>Снизу справа</translation></message>
<message><source>It is not enabled.</source><translation>Не включено.</translation></message>
<message><source>This tile is off the main station.</source><translation>Этот тайл вне основной станции.</translation></message>
<message><source>This is not bare underfloor.</source><translation>Это не голый настил.</translation></message>
<message><source>This tile is not {0}.</source><translation>Этот тайл — не {0}.</translation></message>
<message><source>It has no trigger traits.</source><translation>Нет признаков запуска.</translation></message>
<message><source>Nothing within {1} tiles has the trait {0}.</source><translation>Поблизости нет ничего с признаком {0} (радиус в тайлах: {1}).</translation></message>
<message><source>There is no such file.</source><translation>Такого файла нет.</translation></message>
<message><source>This is not a sound that can be read: {0}</source><translation>Не удаётся прочитать этот файл как звук: {0}</translation></message>
<message><source>It has no end. It may have been cut off.</source><translation>У звука нет конца. Возможно, файл обрезан.</translation></message>
<message><source>It can be at most {0} s long.</source><translation>Длительность не может превышать {0} с.</translation></message>
<message><source>It needs 4,000 to 384,000 samples a second.</source><translation>Нужна частота дискретизации от 4000 до 384 000 Гц.</translation></message>
<message><source>It cannot be resampled: {0}</source><translation>Не удалось изменить частоту дискретизации: {0}</translation></message>
<message><source>clip</source><translation>клип</translation></message>
<message><source>A tempo cannot be found in less than {0} s of sound.</source><translation>Нельзя определить темп по звуку короче {0} с.</translation></message>
<message><source>No steady beat can be heard in it.</source><translation>В звуке не слышно ровного ритма.</translation></message>
<message><source>Cannot read the file: {0}.</source><translation>Не удалось прочитать файл: {0}.</translation></message>
<message><source>The file is larger than the limit of {0} MiB.</source><translation>Размер файла превышает предел в {0} МиБ.</translation></message>
<message><source>Oxygen</source><translation>Кислород</translation></message>
<message><source>Nitrogen</source><translation>Азот</translation></message>
<message><source>Carbon dioxide</source><translation>Углекислый газ</translation></message>
<message><source>Volatiles</source><translation>Горючий газ</translation></message>
<message><source>Pollutant</source><translation>Загрязнитель</translation></message>
<message><source>Nitrous oxide</source><translation>Закись азота</translation></message>
<message><source>Water</source><translation>Вода</translation></message>
<message><source>Unknown {0} "{1}".</source><translation>Неизвестное имя «{1}» ({0}).</translation></message>
<message><source>Unknown {0} "{1}". Did you mean "{2}"?</source><translation>Неизвестное имя «{1}» ({0}). Может быть, «{2}»?</translation></message>
<message><source>Air escapes to the outside through this opening in the floor.</source><translation>Воздух уходит наружу через этот проём в полу.</translation></message>
<message><source>Air escapes to the outside here.</source><translation>Здесь воздух уходит наружу.</translation></message>
<message><source>Air escapes to the outside here, through {0} open faces.</source><translation>Здесь воздух уходит наружу. Открытых сторон: {0}.</translation></message>
<message><source>Lay floor</source><translation>Уложить пол</translation></message>
<message><source>Build a wall</source><translation>Построить стену</translation></message>
<message><source>This tile starts with other gases than the one beside it.</source><translation>Начальные газы на этом тайле не такие, как на соседнем.</translation></message>
<message><source>This tile starts at {0}, and the one beside it at {1}.</source><translation>Вначале на этом тайле {0}, а на соседнем — {1}.</translation></message>
<message><source>No camera sees into this room of {0} tiles.</source><translation>Эту комнату (тайлов: {0}) не видит ни одна камера.</translation></message>
<message><source>No camera sees into this room of {0} tiles, in {1}.</source><translation>Эту комнату (тайлов: {0}) в зоне {1} не видит ни одна камера.</translation></message>
<message><source>Add cameras</source><translation>Добавить камеры</translation></message>
<message><source>No camera sees this door from either side.</source><translation>Камеры не видят эту дверь ни с одной стороны.</translation></message>
<message><source>Add a camera</source><translation>Добавить камеру</translation></message>
<message><source>The ambience "{0}" can never trigger: it has no trigger traits, and is not set to tile checks only.</source><translation>Эмбиент «{0}» никогда не сработает: у него нет признаков запуска и не включена проверка только тайла.</translation></message>
<message><source>The ambience "{0}" can never trigger: none of its required tiles is bare underfloor.</source><translation>Эмбиент «{0}» никогда не сработает: среди требуемых тайлов нет голого настила.</translation></message>
<message><source>The ambience "{0}" can never trigger: nobody can stand on its required tiles.</source><translation>Эмбиент «{0}» никогда не сработает: на требуемых тайлах нельзя стоять.</translation></message>
<message><source>The ambience "{0}" has no clips.</source><translation>У эмбиента «{0}» нет клипов.</translation></message>
<message><source>A clip of the ambience "{0}" cannot be played. {1}</source><translation>Не удаётся воспроизвести клип эмбиента «{0}». {1}</translation></message>
<message><source>Remove the clip</source><translation>Удалить клип</translation></message>
<message><source>The ambience "{0}" triggers on no tile of this level.</source><translation>Эмбиент «{0}» не срабатывает ни на одном тайле уровня.</translation></message>
<message><source>{0} is on this tile {1} times.</source><translation>{0} повторяется на этом тайле. Экземпляров: {1}.</translation></message>
<message><source>Keep one</source><translation>Оставить один</translation></message>
<message><source>Another program has moved or removed the {0} that was here. This marker keeps what Bulkhead knew of it.</source><translation>Другая программа переместила или удалила стоявший здесь объект {0}. Этот маркер хранит сведения Bulkhead о нём.</translation></message>
<message><source>Remove it</source><translation>Удалить</translation></message>
<message><source>{0} cannot act, as "{1}" is not linked.</source><translation>{0} не может работать: не задана связь «{1}».</translation></message>
<message><source>{0} acts on "{1}", which is no longer in the level.</source><translation>{0}: связь «{1}» ведёт к объекту, которого больше нет на уровне.</translation></message>
<message><source>{0} is on no pipe.</source><translation>{0} не стоит на трубе.</translation></message>
<message><source>{0} joins nothing.</source><translation>{0} ни с чем не соединяется.</translation></message>
<message><source>{0} has an open end.</source><translation>{0}: открытый конец.</translation></message>
<message><source>A sound of the score cannot be played. {0}</source><translation>Не удаётся воспроизвести звук партитуры. {0}</translation></message>
<message><source>It lies past the end of its bar.</source><translation>Действие лежит за концом своего такта.</translation></message>
<message><source>"{0}" in bar {1} of the track "{2}" cannot fire. {3}</source><translation>Действие «{0}» в такте {1} дорожки «{2}» не сработает. {3}</translation></message>
<message><source>The track "{0}" drives an object that is no longer in the level.</source><translation>Дорожка «{0}» управляет объектом, которого больше нет на уровне.</translation></message>
<message><source>type</source><translation>тип</translation></message>
<message><source>The tileset "{0}" has lost its picture {1}.</source><translation>Не найдено изображение {1} набора тайлов «{0}».</translation></message>
<message><source>A property of {0} has no effect. {1}</source><translation>{0}: свойство не действует. {1}</translation></message>
<message><source>"{0}" cannot be "{1}".</source><translation>«{0}» не может быть «{1}».</translation></message>
<message><source>No tile is a wall yet. Pick tiles in the Tilesets panel, and say what they stand for.</source><translation>Ни один тайл пока не считается стеной. Выберите тайлы на панели «Наборы тайлов» и задайте их смысл.</translation></message>
<message><source>A tileset cannot be read, so its tiles have no pictures or properties. {0}</source><translation>Набор тайлов не читается, поэтому у его тайлов нет изображений и свойств. {0}</translation></message>
<message><source>The template {0} cannot be read.</source><translation>Не удалось прочитать шаблон {0}.</translation></message>
<message><source>There is no behaviour "{0}".</source><translation>Поведения «{0}» нет.</translation></message>
<message><source>"{0}" is given twice.</source><translation>«{0}» указано дважды.</translation></message>
<message><source>A name cannot be empty or start with /.</source><translation>Имя не может быть пустым или начинаться с /.</translation></message>
<message><source>audio material</source><translation>аудиоматериал</translation></message>
<message><source>mixture</source><translation>смесь</translation></message>
<message><source>material</source><translation>материал</translation></message>
<message><source>The shared catalogue cannot be read. {0}</source><translation>Не удалось прочитать общий каталог. {0}</translation></message>
<message><source>size</source><translation>размер</translation></message>
<message><source>setting</source><translation>настройка</translation></message>
<message><source>meaning</source><translation>смысл</translation></message>
<message><source>probe</source><translation>датчик</translation></message>
<message><source>catalogue</source><translation>каталог</translation></message>
<message><source>property</source><translation>свойство</translation></message>
<message><source>score</source><translation>партитура</translation></message>
<message><source>tile</source><translation>тайл</translation></message>
<message><source>area</source><translation>зона</translation></message>
<message><source>gas</source><translation>газ</translation></message>
<message><source>traits</source><translation>признаки</translation></message>
<message><source>accepted finding</source><translation>принятое замечание</translation></message>
<message><source>object</source><translation>объект</translation></message>
<message><source>origin</source><translation>начало координат</translation></message>
<message><source>an entry such as "a" = (/turf,/area)</source><translation>запись вида "a" = (/turf,/area)</translation></message>
<message><source>another entry or the grid</source><translation>следующая запись или сетка</translation></message>
<message><source>another block of the grid or the end of the file</source><translation>следующий блок сетки или конец файла</translation></message>
<message><source>a key of letters and its closing quote</source><translation>ключ из букв с закрывающей кавычкой</translation></message>
<message><source>A key has 1 to {0} letters.</source><translation>Число букв в ключе — от 1 до {0}.</translation></message>
<message><source>The key "{0}" must have {1} letters, as the first has.</source><translation>В ключе «{0}» должно быть столько же букв, сколько в первом: {1}.</translation></message>
<message><source>The key "{0}" is defined twice.</source><translation>Ключ «{0}» определён дважды.</translation></message>
<message><source>A tile is past the limit of {0} objects.</source><translation>Превышен предел числа объектов на тайле: {0}.</translation></message>
<message><source>, or )</source><translation>, или )</translation></message>
<message><source>a row of keys or "}</source><translation>строка ключей или "}</translation></message>
<message><source>This row has {0} letters where {1} are needed.</source><translation>Букв в этой строке: {0}, а нужно {1}.</translation></message>
<message><source>The map is past the limit of {0} cells.</source><translation>Превышен предел числа клеток на карте: {0}.</translation></message>
<message><source>The key "{0}" is not defined.</source><translation>Ключ «{0}» не определён.</translation></message>
<message><source>The map is past the limit of {0} objects.</source><translation>Превышен предел числа объектов на карте: {0}.</translation></message>
<message><source>This block overlaps an earlier one.</source><translation>Этот блок перекрывает один из предыдущих.</translation></message>
<message><source>No block covers ({0},{1},{2}). The file may have been cut off.</source><translation>Ни один блок не покрывает ({0},{1},{2}). Возможно, файл обрезан.</translation></message>
<message><source>a coordinate</source><translation>координата</translation></message>
<message><source>This coordinate is past the limit of {0}.</source><translation>Эта координата превышает предел {0}.</translation></message>
<message><source>a type path</source><translation>путь типа</translation></message>
<message><source>a variable's name or }</source><translation>имя переменной или }</translation></message>
<message><source>; or }</source><translation>; или }</translation></message>
<message><source>a value</source><translation>значение</translation></message>
<message><source>This text has no closing quote.</source><translation>У этого текста нет закрывающей кавычки.</translation></message>
<message><source>The file ends where {0} should follow. It may have been cut off.</source><translation>Файл кончается там, где ожидается {0}. Возможно, он обрезан.</translation></message>
<message><source>The file has an unresolved merge conflict.</source><translation>В файле есть неразрешённый конфликт слияния.</translation></message>
<message><source>Expected {0} here.</source><translation>Здесь ожидается {0}.</translation></message>
<message><source>the end of the value</source><translation>конец значения</translation></message>
<message><source>A value must be on one line. Write \n for a line break.</source><translation>Значение должно быть в одну строку. Для переноса пишите \n.</translation></message>
<message><source>{0} is not one value. Give a number, "text", a /path, 'file', list(...) or null.</source><translation>{0} — не одиночное значение. Укажите число, "текст", /путь, 'файл', list(...) или null.</translation></message>
<message><source>A .dmm map can hold at most {0} different tiles.</source><translation>Предельное число разных тайлов на карте .dmm: {0}.</translation></message>
<message><source>The file ends too early. It may have been cut off.</source><translation>Неожиданный конец файла. Возможно, он обрезан.</translation></message>
<message><source>This is not valid JSON: {0}.</source><translation>Некорректный JSON: {0}.</translation></message>
<message><source>This is not valid JSON: {0}</source><translation>Некорректный JSON: {0}</translation></message>
<message><source>"{0}" is missing.</source><translation>Отсутствует «{0}».</translation></message>
<message><source>key</source><translation>ключ</translation></message>
<message><source>This text has a letter that is not one byte.</source><translation>В этом тексте есть символ, не умещающийся в один байт.</translation></message>
<message><source>a whole number</source><translation>целое число</translation></message>
<message><source>Expected a number from {0} to {1} here.</source><translation>Здесь ожидается число от {0} до {1}.</translation></message>
<message><source>Expected a list of {0} here.</source><translation>Здесь ожидается список длиной {0}.</translation></message>
<message><source>Expected up to 16 hexadecimal digits here.</source><translation>Здесь ожидается до 16 шестнадцатеричных цифр.</translation></message>
<message><source>true or false</source><translation>true или false</translation></message>
<message><source>text</source><translation>текст</translation></message>
<message><source>a number</source><translation>число</translation></message>
<message><source>A level's name must end in .bulkhead, .dmm, .tmx, .tmj or .json.</source><translation>Имя уровня должно оканчиваться на .bulkhead, .dmm, .tmx, .tmj или .json.</translation></message>
<message><source>At byte {0}: {1}</source><translation>Байт {0}: {1}</translation></message>
<message><source>The data ends too early. The file may have been cut off.</source><translation>Неожиданный конец данных. Возможно, файл обрезан.</translation></message>
<message><source>A length has more than four bytes.</source><translation>Поле длины занимает больше четырёх байтов.</translation></message>
<message><source>This is not a MIDI file.</source><translation>Это не MIDI-файл.</translation></message>
<message><source>There is no MIDI type {0}.</source><translation>Типа MIDI {0} не существует.</translation></message>
<message><source>The file has no unit of time.</source><translation>В файле не задана единица времени.</translation></message>
<message><source>This is not a MIDI event.</source><translation>Это не событие MIDI.</translation></message>
<message><source>The song is past the limit of {0} parts.</source><translation>Превышен предел числа партий в песне: {0}.</translation></message>
<message><source>The song is past the limit of {0} notes.</source><translation>Превышен предел числа нот в песне: {0}.</translation></message>
<message><source>The song is past the limit of {0} bars.</source><translation>Превышен предел числа тактов в песне: {0}.</translation></message>
<message><source>The level has only {0} rows.</source><translation>Строк на уровне всего {0}.</translation></message>
<message><source>This has {0} rows where {1} are needed.</source><translation>Строк здесь: {0}, а нужно {1}.</translation></message>
<message><source>"{0}" must start with a count.</source><translation>«{0}» должно начинаться с количества.</translation></message>
<message><source>This row has more than the level's {0} cells.</source><translation>В этой строке больше клеток, чем ширина уровня ({0}).</translation></message>
<message><source>This row has {0} cells where {1} are needed.</source><translation>Клеток в этой строке: {0}, а нужно {1}.</translation></message>
<message><source>"{0}" is not in the legend.</source><translation>«{0}» нет в легенде.</translation></message>
<message><source>The level is past the limit of {0} layers.</source><translation>Превышен предел числа слоёв на уровне: {0}.</translation></message>
<message><source>Two layers have the id {0}.</source><translation>У двух слоёв одинаковый id {0}.</translation></message>
<message><source>A level needs a layer of tiles and a layer of objects.</source><translation>Уровню нужны слой тайлов и слой объектов.</translation></message>
<message><source>[{0}, {1}] is outside the level.</source><translation>[{0}, {1}] — за пределами уровня.</translation></message>
<message><source>There is no layer {0}.</source><translation>Слоя {0} нет.</translation></message>
<message><source>Two objects have the id {0}.</source><translation>У двух объектов одинаковый id {0}.</translation></message>
<message><source>The level is past the limit of {0} objects.</source><translation>Превышен предел числа объектов на уровне: {0}.</translation></message>
<message><source>There is no layer of tiles with the id {0}.</source><translation>Слоя тайлов с id {0} нет.</translation></message>
<message><source>A level needs at least one deck.</source><translation>Уровню нужна хотя бы одна палуба.</translation></message>
<message><source>"{0}" cannot be a key of this map.</source><translation>«{0}» не может быть ключом этой карты.</translation></message>
<message><source>A block needs at least one cell.</source><translation>В блоке должна быть хотя бы одна клетка.</translation></message>
<message><source>The level has only {0} decks.</source><translation>Палуб на уровне всего {0}.</translation></message>
<message><source>This is not a Bulkhead level.</source><translation>Это не уровень Bulkhead.</translation></message>
<message><source>This level has format version {0}, from a newer Bulkhead. This one reads up to version {1}.</source><translation>Уровень создан в более новом Bulkhead: версия формата {0}. Эта программа читает версии до {1} включительно.</translation></message>
<message><source>This level needs the profile "{0}". Put its file in your profiles folder, or name it with --profile.</source><translation>Уровню нужен профиль «{0}». Поместите его файл в папку профилей или укажите через --profile.</translation></message>
<message><source>Two probes are named "{0}".</source><translation>У двух датчиков одинаковое имя «{0}».</translation></message>
<message><source>Expected a whole number or text here.</source><translation>Здесь ожидается целое число или текст.</translation></message>
<message><source>Expected a type path here.</source><translation>Здесь ожидается путь типа.</translation></message>
<message><source>"{0}" cannot be a "{1}": turfs are tiles, and all else is objects.</source><translation>«{0}» не может быть «{1}»: turf — это тайлы, а всё остальное — объекты.</translation></message>
<message><source>This must come later than the one before it.</source><translation>Этот элемент должен идти позже предыдущего.</translation></message>
<message><source>There is no measure "{0}".</source><translation>Такта «{0}» нет.</translation></message>
<message><source>A pitch is a number from 0 to 127.</source><translation>Высота ноты — число от 0 до 127.</translation></message>
<message><source>Each measure needs a name of its own.</source><translation>Имя такта должно быть уникальным.</translation></message>
<message><source>The map is past the limit of {0} tilesets.</source><translation>Превышен предел числа наборов тайлов на карте: {0}.</translation></message>
<message><source>Bulkhead opens only orthogonal maps, and this one's orientation is "{0}".</source><translation>Bulkhead открывает только ортогональные карты, а у этой ориентация «{0}».</translation></message>
<message><source>a number or text</source><translation>число или текст</translation></message>
<message><source>This is nested past the limit of {0} levels.</source><translation>Превышен предел глубины вложенности: {0}.</translation></message>
<message><source>"{0}" is not a kind of layer.</source><translation>«{0}» не является видом слоя.</translation></message>
<message><source>This is not a Tiled {0}.</source><translation>Это не файл Tiled типа {0}.</translation></message>
<message><source>The map's tilesets have more tiles than Tiled can number.</source><translation>В наборах карты больше тайлов, чем Tiled может пронумеровать.</translation></message>
<message><source>This object's property bulkhead.thing is damaged. {0}</source><translation>Свойство bulkhead.thing этого объекта повреждено. {0}</translation></message>
<message><source>The map's layers are past the limit of {0} tiles in all.</source><translation>Превышен предел общего числа тайлов в слоях карты: {0}.</translation></message>
<message><source>The property bulkhead.thing of the tile {0} is damaged. {1}</source><translation>Свойство bulkhead.thing тайла {0} повреждено. {1}</translation></message>
<message><source>No tileset has the tile {0}.</source><translation>Тайла {0} нет ни в одном наборе.</translation></message>
<message><source>"{0}" must be a whole number from {1} to {2}.</source><translation>«{0}» должно быть целым числом от {1} до {2}.</translation></message>
<message><source>Tiled cannot store control characters.</source><translation>Tiled не может хранить управляющие символы.</translation></message>
<message><source>This must be a number.</source><translation>Здесь нужно число.</translation></message>
<message><source>This must be a whole number.</source><translation>Здесь нужно целое число.</translation></message>
<message><source>This must be true or false.</source><translation>Здесь нужно true или false.</translation></message>
<message><source>This must be a colour, such as #ff8800.</source><translation>Здесь нужен цвет, например #ff8800.</translation></message>
<message><source>Tile {0} of this layer is not a whole number.</source><translation>Тайл {0} этого слоя — не целое число.</translation></message>
<message><source>"{0}" is not a compression that Tiled has.</source><translation>В Tiled нет метода сжатия «{0}».</translation></message>
<message><source>This layer's data is damaged, or does not hold {0} tiles.</source><translation>Данные слоя повреждены, или число тайлов в них не равно {0}.</translation></message>
<message><source>"{0}" is not an encoding that Tiled has.</source><translation>В Tiled нет кодировки «{0}».</translation></message>
<message><source>This layer has more than its {0} tiles.</source><translation>В этом слое больше тайлов, чем положено ({0}).</translation></message>
<message><source>This layer has {0} tiles where {1} are needed.</source><translation>Тайлов в этом слое: {0}, а нужно {1}.</translation></message>
<message><source>Tiled cannot store the name of the layer {0}.</source><translation>Tiled не может сохранить имя слоя {0}.</translation></message>
<message><source>This is not valid XML: {0}.</source><translation>Некорректный XML: {0}.</translation></message>
<message><source>"{0}" must be a number from {1} to {2}.</source><translation>«{0}» должно быть числом от {1} до {2}.</translation></message>
<message><source>Expected names, two numbers, or three whole numbers [x, y, deck] here.</source><translation>Здесь ожидаются имена, два числа или три целых числа [x, y, палуба].</translation></message>
<message><source>This is not valid TOML. {0}.</source><translation>Некорректный TOML. {0}.</translation></message>
<message><source>Expected a number, text, true, false or a list here.</source><translation>Здесь ожидается число, текст, true, false или список.</translation></message>
<message><source>"{0}" must be a table.</source><translation>«{0}» должно быть таблицей.</translation></message>
<message><source>Write [[{0}]], with two brackets.</source><translation>Пишите [[{0}]], в двойных скобках.</translation></message>
<message><source>Each {0} must be a table.</source><translation>Каждый элемент {0} должен быть таблицей.</translation></message>
<message><source>What files call it.</source><translation>Имя, используемое в файлах.</translation></message>
<message><source>Label</source><translation>Название</translation></message>
<message><source>What the editor calls it.</source><translation>Название в редакторе.</translation></message>
<message><source>Its tooltip.</source><translation>Всплывающая подсказка.</translation></message>
<message><source>Colour</source><translation>Цвет</translation></message>
<message><source>As #rrggbb.</source><translation>В виде #rrggbb.</translation></message>
<message><source>Former names</source><translation>Прежние имена</translation></message>
<message><source>Levels that use one of these get this entry.</source><translation>Уровни, использующие одно из этих имён, получат эту запись.</translation></message>
<message><source>Sprite</source><translation>Спрайт</translation></message>
<message><source>A built-in picture, or an image of your own, which is stored in the catalogue.</source><translation>Встроенное или своё изображение, которое хранится в каталоге.</translation></message>
<message><source>Those that each one has.</source><translation>Те, что есть у каждого экземпляра.</translation></message>
<message><source>Holds</source><translation>Содержит</translation></message>
<message><source>Air of its own, none, or that of the outside.</source><translation>Свой воздух, никакого или воздух внешней среды.</translation></message>
<message><source>Air</source><translation>Воздух</translation></message>
<message><source>Solid</source><translation>Сплошной</translation></message>
<message><source>Outside</source><translation>Внешняя среда</translation></message>
<message><source>Sealed below</source><translation>Закрыт снизу</translation></message>
<message><source>Whether it stops air from the deck below.</source><translation>Задерживает ли воздух с нижней палубы.</translation></message>
<message><source>Starting gas</source><translation>Начальный газ</translation></message>
<message><source>The name of a mixture.</source><translation>Имя смеси.</translation></message>
<message><source>Material</source><translation>Материал</translation></message>
<message><source>How bodies grip and bounce on it.</source><translation>Определяет сцепление и отскок тел.</translation></message>
<message><source>Bears bodies</source><translation>Держит тела</translation></message>
<message><source>Where it does not, as in space, they drift.</source><translation>Где опоры нет, как в космосе, тела дрейфуют.</translation></message>
<message><source>See-through</source><translation>Прозрачный</translation></message>
<message><source>Cameras see through such a wall, or through such a floor to the next deck.</source><translation>Камеры видят сквозь такую стену, а сквозь такой пол — соседнюю палубу.</translation></message>
<message><source>Underfloor</source><translation>Настил</translation></message>
<message><source>Bare plating, with no floor laid on it.</source><translation>Голый настил без напольного покрытия.</translation></message>
<message><source>Group</source><translation>Группа</translation></message>
<message><source>Its heading in the palette.</source><translation>Раздел в палитре.</translation></message>
<message><source>Higher types are drawn over lower ones.</source><translation>Типы с большим значением рисуются поверх остальных.</translation></message>
<message><source>Stops air</source><translation>Держит воздух</translation></message>
<message><source>Across its whole cell, or at the face that it faces.</source><translation>По всей клетке или на той стороне, куда обращён.</translation></message>
<message><source>None</source><translation>Нет</translation></message>
<message><source>Cell</source><translation>Клетка</translation></message>
<message><source>Face</source><translation>Грань</translation></message>
<message><source>Plumbing</source><translation>Подключение</translation></message>
<message><source>How it joins pipes.</source><translation>Способ соединения с трубами.</translation></message>
<message><source>Pipe</source><translation>Труба</translation></message>
<message><source>Single</source><translation>Один порт</translation></message>
<message><source>Tank</source><translation>Бак</translation></message>
<message><source>Inline</source><translation>Проходное</translation></message>
<message><source>Branch</source><translation>С отводом</translation></message>
<message><source>Cross</source><translation>Крестовина</translation></message>
<message><source>Opaque</source><translation>Непрозрачный</translation></message>
<message><source>Cameras cannot see past it while it is closed.</source><translation>Пока закрыт, камеры сквозь него не видят.</translation></message>
<message><source>Covers floor</source><translation>Скрывает пол</translation></message>
<message><source>The underfloor beneath it does not count as bare.</source><translation>Настил под ним не считается голым.</translation></message>
<message><source>Has a front</source><translation>Направленный</translation></message>
<message><source>Its facing turns when a selection is turned.</source><translation>При повороте выделения меняет направление.</translation></message>
<message><source>Holds items</source><translation>Контейнер</translation></message>
<message><source>Items can be stored in it, as in a locker or bag.</source><translation>В нём можно хранить предметы, как в шкафу или сумке.</translation></message>
<message><source>Stops bodies</source><translation>Преграда телам</translation></message>
<message><source>If it stops air, whether it stops people too.</source><translation>Если не пропускает воздух, задерживает ли и людей.</translation></message>
<message><source>May stack</source><translation>Можно в стопку</translation></message>
<message><source>Two alike on one tile are no mistake.</source><translation>Два одинаковых на одном тайле — не ошибка.</translation></message>
<message><source>Mob</source><translation>Существо</translation></message>
<message><source>A living thing, which cameras can track.</source><translation>Живое существо, за которым могут следить камеры.</translation></message>
<message><source>Takes pipes</source><translation>Ввод для труб</translation></message>
<message><source>Pipes may end at it, though no gas flows through it.</source><translation>Трубы могут на нём заканчиваться, хотя газ через него не идёт.</translation></message>
<message><source>Behaviour</source><translation>Поведение</translation></message>
<message><source>The device that it is in a running world.</source><translation>Каким устройством он служит в запущенном мире.</translation></message>
<message><source>Enabled</source><translation>Включено</translation></message>
<message><source>One that is not never plays.</source><translation>Выключенный эмбиент никогда не звучит.</translation></message>
<message><source>Trigger traits</source><translation>Признаки запуска</translation></message>
<message><source>One of these must be near the listener.</source><translation>Один из них должен быть рядом со слушателем.</translation></message>
<message><source>Clips</source><translation>Клипы</translation></message>
<message><source>One of these is played, at random.</source><translation>Звучит один из них, выбранный случайно.</translation></message>
<message><source>Required tiles</source><translation>Требуемые тайлы</translation></message>
<message><source>The listener must stand on one of these, if there are any.</source><translation>Если они заданы, слушатель должен стоять на одном из них.</translation></message>
<message><source>Bare underfloor</source><translation>Голый настил</translation></message>
<message><source>The listener must stand on plating with no window or grille.</source><translation>Слушатель должен стоять на настиле без окна и решётки.</translation></message>
<message><source>Main station only</source><translation>Только на станции</translation></message>
<message><source>Not where the trait off_station is.</source><translation>Не звучит там, где есть признак off_station.</translation></message>
<message><source>Tile checks only</source><translation>Только по тайлу</translation></message>
<message><source>No trait needs to be near.</source><translation>Признаки поблизости не нужны.</translation></message>
<message><source>Priority</source><translation>Приоритет</translation></message>
<message><source>Of those that trigger, the highest plays at least four times in five.</source><translation>Из сработавших самый приоритетный звучит не реже четырёх раз из пяти.</translation></message>
<message><source>Friction</source><translation>Трение</translation></message>
<message><source>A contact has the mean of its two materials'.</source><translation>Для контакта берётся среднее двух материалов.</translation></message>
<message><source>Bounce</source><translation>Отскок</translation></message>
<message><source>The share of its speed that an impact gives back; the mean again.</source><translation>Доля скорости, остающаяся после удара; тоже берётся среднее.</translation></message>
<message><source>Sounds like</source><translation>Звучит как</translation></message>
<message><source>Its audio material.</source><translation>Его аудиоматериал.</translation></message>
<message><source>Impacts</source><translation>Удары</translation></message>
<message><source>One of these is played, and never the same twice running.</source><translation>Звучит один из них, но не один и тот же дважды подряд.</translation></message>
<message><source>Low impacts</source><translation>Низкие удары</translation></message>
<message><source>These take their place for heavy parts.</source><translation>Заменяют обычные у тяжёлых деталей.</translation></message>
<message><source>Low below</source><translation>Порог низких</translation></message>
<message><source>The pitch below which the low impacts are played.</source><translation>Высота тона, ниже которой звучат низкие удары.</translation></message>
<message><source>Slide</source><translation>Скольжение</translation></message>
<message><source>It loops while a part slides.</source><translation>Повторяется, пока деталь скользит.</translation></message>
<message><source>Roll</source><translation>Качение</translation></message>
<message><source>It loops while a round part rolls.</source><translation>Повторяется, пока круглая деталь катится.</translation></message>
<message><source>Plain mass</source><translation>Базовая масса</translation></message>
<message><source>A part of this mass has pitch 1. One 32 times as heavy sounds an octave lower.</source><translation>У детали такой массы высота тона равна 1. Деталь в 32 раза тяжелее звучит на октаву ниже.</translation></message>
<message><source>kg</source><translation>кг</translation></message>
<message><source>Loudness</source><translation>Громкость</translation></message>
<message><source>Only for</source><translation>Только для</translation></message>
<message><source>The object types that have it. With none, every track has.</source><translation>Типы объектов с этим действием. Если не заданы, оно есть у всех дорожек.</translation></message>
<message><source>Sound</source><translation>Звук</translation></message>
<message><source>Stands in for it when it fires. A parameter named pitch transposes it from note 60, and one named velocity sets its loudness.</source><translation>Звучит при срабатывании действия. Параметр pitch транспонирует звук от ноты 60, а velocity задаёт громкость.</translation></message>
<message><source>Scenarios can call it by this name.</source><translation>По этому имени к нему могут обращаться сценарии.</translation></message>
<message><source>Facing</source><translation>Направление</translation></message>
<message><source>The way it points. A thin window stands on this side of its cell.</source><translation>Куда обращён объект. Тонкое окно стоит на этой стороне клетки.</translation></message>
<message><source>North</source><translation>Север</translation></message>
<message><source>East</source><translation>Восток</translation></message>
<message><source>South</source><translation>Юг</translation></message>
<message><source>West</source><translation>Запад</translation></message>
<message><source>The cells that it covers, from its own eastward.</source><translation>Сколько клеток занимает, считая от своей на восток.</translation></message>
<message><source>cells</source><translation>кл.</translation></message>
<message><source>Length</source><translation>Длина</translation></message>
<message><source>The cells that it covers, from its own northward.</source><translation>Сколько клеток занимает, считая от своей на север.</translation></message>
<message><source>Stored items</source><translation>Предметы внутри</translation></message>
<message><source>The types of the items inside. Their traits do not count as nearby.</source><translation>Типы предметов внутри. Их признаки не считаются находящимися рядом.</translation></message>
<message><source>Objects</source><translation>Объекты</translation></message>
<message><source>The level's settings</source><translation>Настройки уровня</translation></message>
<message><source>A name cannot be empty, or have a slash, colon or comma.</source><translation>Имя не может быть пустым или содержать косую черту, двоеточие или запятую.</translation></message>
<message><source>The name "{0}" is taken.</source><translation>Имя «{0}» занято.</translation></message>
<message><source>The tile "{0}"</source><translation>Тайл «{0}»</translation></message>
<message><source>The track "{0}"</source><translation>Дорожка «{0}»</translation></message>
<message><source>Mixture</source><translation>Смесь</translation></message>
<message><source>Trait</source><translation>Признак</translation></message>
<message><source>Tile kind</source><translation>Вид тайла</translation></message>
<message><source>Object type</source><translation>Тип объекта</translation></message>
<message><source>Ambience config</source><translation>Настройка эмбиента</translation></message>
<message><source>Game action</source><translation>Игровое действие</translation></message>
<message><source>Audio material</source><translation>Аудиоматериал</translation></message>
<message><source>[{0}] is outside the level, which runs from [{1}] to [{2}].</source><translation>[{0}] — за пределами уровня, который занимает от [{1}] до [{2}].</translation></message>
<message><source>Pipe layer</source><translation>Слой труб</translation></message>
<message><source>Runs on different layers cross. Layer 0 joins all layers.</source><translation>Трубы на разных слоях пересекаются, не соединяясь. Слой 0 соединяется со всеми.</translation></message>
<message><source>Colours</source><translation>Цвета</translation></message>
<message><source>Two pipes join if they share a colour, or either has none.</source><translation>Две трубы соединяются, если у них есть общий цвет или у одной цвета нет.</translation></message>
<message><source>Shape</source><translation>Форма</translation></message>
<message><source>The sides on which it joins. A bend turns clockwise from its facing; a tee lacks that side; a riser also joins risers above and below.</source><translation>Стороны соединения. Колено поворачивает по часовой стрелке от своего направления; у тройника этой стороны нет; стояк соединяется ещё и со стояками сверху и снизу.</translation></message>
<message><source>Any</source><translation>Любая</translation></message>
<message><source>Straight</source><translation>Прямая</translation></message>
<message><source>Bend</source><translation>Колено</translation></message>
<message><source>Tee</source><translation>Тройник</translation></message>
<message><source>End</source><translation>Конец</translation></message>
<message><source>Riser</source><translation>Стояк</translation></message>
<message><source>Flipped</source><translation>Зеркально</translation></message>
<message><source>Puts the side port on its left, not its right.</source><translation>Боковой порт слева, а не справа.</translation></message>
<message><source>Bursts at</source><translation>Разрыв при</translation></message>
<message><source>The difference from its cell that bursts it; 0 for none.</source><translation>Перепад давления с клеткой, при котором труба лопается; 0 — никогда.</translation></message>
<message><source>kPa</source><translation>кПа</translation></message>
<message><source>Burst</source><translation>Лопнула</translation></message>
<message><source>A burst pipe is open to its cell.</source><translation>Лопнувшая труба сообщается со своей клеткой.</translation></message>
<message><source>Volume</source><translation>Объём</translation></message>
<message><source>What it adds to its network.</source><translation>Объём, добавляемый к сети.</translation></message>
<message><source>L</source><translation>л</translation></message>
<message><source>Contents</source><translation>Содержимое</translation></message>
<message><source>The mixture that it starts with.</source><translation>Начальная смесь.</translation></message>
<message><source>Filled to</source><translation>Заполнен до</translation></message>
<message><source>Its pressure at the start, before it fills its pipes.</source><translation>Начальное давление, до заполнения труб.</translation></message>
<message><source>A level needs at least one cell.</source><translation>Уровню нужна хотя бы одна клетка.</translation></message>
<message><source>{0} x {1} x {2} cells is past the limit of {3} a side, {4} decks and {5} cells in all.</source><translation>Размер {0} x {1} x {2} превышает пределы: сторона — {3}, палуб — {4}, всего клеток — {5}.</translation></message>
<message><source>The level's title.</source><translation>Название уровня.</translation></message>
<message><source>Mixing rule</source><translation>Смешивание</translation></message>
<message><source>How neighbouring cells share gas.</source><translation>Как соседние клетки обмениваются газом.</translation></message>
<message><source>Interpolated</source><translation>Интерполяция</translation></message>
<message><source>Legacy</source><translation>Прежнее</translation></message>
<message><source>Gated</source><translation>С порогом</translation></message>
<message><source>Capped</source><translation>С ограничением</translation></message>
<message><source>The mixture that surrounds the station.</source><translation>Смесь, окружающая станцию.</translation></message>
<message><source>Ambience every</source><translation>Период эмбиента</translation></message>
<message><source>How often the listener's surroundings are checked.</source><translation>Как часто проверяется окружение слушателя.</translation></message>
<message><source>Trait radius</source><translation>Радиус признаков</translation></message>
<message><source>How near a trait must be to count, through walls too.</source><translation>На каком расстоянии учитывается признак, в том числе сквозь стены.</translation></message>
<message><source>Camera buffer</source><translation>Буфер камер</translation></message>
<message><source>How long a watched chunk waits after a change before it updates.</source><translation>Сколько наблюдаемый чанк ждёт после изменения, прежде чем обновиться.</translation></message>
<message><source>Slides and rolls</source><translation>Скольжение и качение</translation></message>
<message><source>Without them, only impacts sound.</source><translation>Без них звучат только удары.</translation></message>
<message><source>Take over voices</source><translation>Перехват голосов</translation></message>
<message><source>When all voices are in use, a new sound takes the quietest. Otherwise it is dropped.</source><translation>Когда все голоса заняты, новый звук вытесняет самый тихий. Иначе он пропускается.</translation></message>
<message><source>Tiles</source><translation>Тайлы</translation></message>
<message><source>Image</source><translation>Изображение</translation></message>
<message><source>profile</source><translation>профиль</translation></message>
<message><source>Room</source><translation>Комната</translation></message>
<message><source>Area</source><translation>Зона</translation></message>
<message><source>Ledger</source><translation>Баланс</translation></message>
<message><source>The track's object is no longer in the level.</source><translation>Объекта этой дорожки больше нет на уровне.</translation></message>
<message><source>The track's target has no action "{0}".</source><translation>У цели дорожки нет действия «{0}».</translation></message>
<message><source>"{0}" is outside the level.</source><translation>«{0}» — за пределами уровня.</translation></message>
<message><source>The amount in one cell of 8,000 L.</source><translation>Количество в одной клетке объёмом 8000 л.</translation></message>
<message><source>mol</source><translation>моль</translation></message>
<message><source>Temperature</source><translation>Температура</translation></message>
<message><source>K</source><translation>К</translation></message>
<message><source>"{0}" must be true or false.</source><translation>«{0}» должно быть true или false.</translation></message>
<message><source>"{0}" must be a whole number.</source><translation>«{0}» должно быть целым числом.</translation></message>
<message><source>"{0}" must be a number.</source><translation>«{0}» должно быть числом.</translation></message>
<message><source>"{0}" must be text in quotes.</source><translation>«{0}» должно быть текстом в кавычках.</translation></message>
<message><source>"{0}" must be two numbers, [x, y].</source><translation>«{0}» должно быть парой чисел [x, y].</translation></message>
<message><source>"{0}" must be three whole numbers, [x, y, deck].</source><translation>«{0}» должно быть тройкой целых чисел [x, y, палуба].</translation></message>
<message><source>"{0}" must be an object's id.</source><translation>«{0}» должно быть id объекта.</translation></message>
<message><source>"{0}" must be a list of names.</source><translation>«{0}» должно быть списком имён.</translation></message>
<message><source>"{0}" must be a finite number.</source><translation>«{0}» должно быть конечным числом.</translation></message>
<message><source>"{0}" must be at least {1}, not {2}.</source><translation>«{0}» должно быть не меньше {1}, а указано {2}.</translation></message>
<message><source>"{0}" must be at most {1}, not {2}.</source><translation>«{0}» должно быть не больше {1}, а указано {2}.</translation></message>
<message><source>"{0}" must be one of {1}; not "{2}".</source><translation>«{0}» должно быть одним из: {1}; указано «{2}».</translation></message>
<message><source>No area named "{0}" holds air.</source><translation>Нет зоны с именем «{0}», содержащей воздух.</translation></message>
<message><source>There is no pipe there.</source><translation>Там нет трубы.</translation></message>
<message><source>That tile is a wall, with no air to measure.</source><translation>Этот тайл — стена, воздуха для измерения в нём нет.</translation></message>
<message><source>That tile is outside, where nothing ever changes.</source><translation>Этот тайл снаружи, где ничего не меняется.</translation></message>
<message><source>Pressure</source><translation>Давление</translation></message>
<message><source>Gas</source><translation>Газ</translation></message>
<message><source>Energy</source><translation>Энергия</translation></message>
<message><source>Net flow in</source><translation>Чистый приток</translation></message>
<message><source>Strongest wind</source><translation>Макс. ветер</translation></message>
<message><source>Seen by cameras</source><translation>Видно камерам</translation></message>
<message><source>Raw contacts</source><translation>Исходные контакты</translation></message>
<message><source>Kept contacts</source><translation>Учтённые контакты</translation></message>
<message><source>Merged contacts</source><translation>Слитые контакты</translation></message>
<message><source>Bodies awake</source><translation>Активные тела</translation></message>
<message><source>Bullets</source><translation>Пули</translation></message>
<message><source>Hits</source><translation>Попадания</translation></message>
<message><source>Air blocks awake</source><translation>Активные блоки воздуха</translation></message>
<message><source>Voices in use</source><translation>Занятые голоса</translation></message>
<message><source>Sounds dropped</source><translation>Пропущенные звуки</translation></message>
<message><source>Camera chunk updates</source><translation>Обновления чанков камер</translation></message>
<message><source>Time in air</source><translation>Время на воздух</translation></message>
<message><source>Time in bodies</source><translation>Время на тела</translation></message>
<message><source>Time in patterns</source><translation>Время на паттерны</translation></message>
<message><source>Time in ambience</source><translation>Время на эмбиент</translation></message>
<message><source>Time in cameras</source><translation>Время на камеры</translation></message>
<message><source> from {0} s</source><translation> начиная с {0} с</translation></message>
<message><source>{0} by {1} s</source><translation>{0} не позже {1} с</translation></message>
<message><source>{0} until {1} s</source><translation>{0} до {1} с</translation></message>
<message><source> on [{0}]</source><translation> в [{0}]</translation></message>
<message><source>{0} always</source><translation>{0} всегда</translation></message>
<message><source>{0}{1}: {2} at {3} s{4}</source><translation>{0}{1}: {2} на {3} с{4}</translation></message>
<message><source>one at {0} s{1}</source><translation>произошло на {0} с{1}</translation></message>
<message><source>none{0}</source><translation>не произошло{0}</translation></message>
<message><source>no {0}</source><translation>без {0}</translation></message>
<message><source>"{0}" waited in vain for {1}</source><translation>Действие «{0}» не дождалось условия {1}</translation></message>
<message><source>The run was stopped.</source><translation>Прогон остановлен.</translation></message>
<message><source>This event falls due at {0} s, too late for the scenario's end at {1} s.</source><translation>Это событие приходится на {0} с — слишком поздно: сценарий кончается на {1} с.</translation></message>
<message><source>{0} s is past the scenario's end at {1} s.</source><translation>{0} с — это позже конца сценария ({1} с).</translation></message>
<message><source>A probe needs one of "cell", "room", "area", "pipe" and "ledger".</source><translation>Датчику нужен один из ключей "cell", "room", "area", "pipe" или "ledger".</translation></message>
<message><source>An event needs an "action" in quotes.</source><translation>Событию нужен ключ "action" со значением в кавычках.</translation></message>
<message><source>action</source><translation>действие</translation></message>
<message><source>"{0}" is a tile: use the action "set_tile".</source><translation>«{0}» — это тайл: используйте действие "set_tile".</translation></message>
<message><source>"{0}" needs one of "at", "object" and "id".</source><translation>Для «{0}» нужен один из ключей "at", "object" или "id".</translation></message>
<message><source>"{0}" is of the whole station, so it takes no probe.</source><translation>«{0}» относится ко всей станции, поэтому датчик не указывается.</translation></message>
<message><source>The ledger has only "moles", "energy_j" and "flow_mol_s".</source><translation>В балансе есть только "moles", "energy_j" и "flow_mol_s".</translation></message>
<message><source>A pipe has no "{0}".</source><translation>У трубы нет «{0}».</translation></message>
<message><source>An expectation needs "below" or "above".</source><translation>Ожиданию нужен ключ "below" или "above".</translation></message>
<message><source>event</source><translation>событие</translation></message>
<message><source>An expectation needs either "by" or "always = true".</source><translation>Ожиданию нужно либо "by", либо "always = true".</translation></message>
<message><source>This expectation ends with "{0}", not "{1}".</source><translation>Конец этого ожидания задаётся через "{0}", а не "{1}".</translation></message>
<message><source>No air tick lies from {0} s to {1} s, so nothing could be judged.</source><translation>Между {0} с и {1} с нет ни одного тика воздуха, поэтому проверять нечего.</translation></message>
<message><source>This is a level. A scenario is a .toml file that names one.</source><translation>Это уровень. Сценарий — это файл .toml, в котором указан уровень.</translation></message>
<message><source>13,440 to a quarter note.</source><translation>13 440 на четвертную ноту.</translation></message>
<message><source>Tracks of one group are muted and folded together.</source><translation>Дорожки одной группы заглушаются и сворачиваются вместе.</translation></message>
<message><source>The object that it drives. With none, the station.</source><translation>Объект, которым управляет дорожка. Если не задан — станция.</translation></message>
<message><source>A later import finds the track by this.</source><translation>По этому значению дорожка находится при повторном импорте.</translation></message>
<message><source>Tempo</source><translation>Темп</translation></message>
<message><source>Quarter notes a minute.</source><translation>Четвертных нот в минуту.</translation></message>
<message><source>BPM</source><translation>уд/мин</translation></message>
<message><source>Beats a bar</source><translation>Долей в такте</translation></message>
<message><source>Beat</source><translation>Доля</translation></message>
<message><source>4 for a quarter note, 8 for an eighth.</source><translation>4 — четвертная нота, 8 — восьмая.</translation></message>
<message><source>A meter's lower number must be 1, 2, 4, 8, 16, 32, 64 or 128, not {0}.</source><translation>Нижнее число размера должно быть 1, 2, 4, 8, 16, 32, 64 или 128, а не {0}.</translation></message>
<message><source>A sound file, by its path from the level.</source><translation>Путь к звуковому файлу относительно уровня.</translation></message>
<message><source>First beat</source><translation>Первая доля</translation></message>
<message><source>The time of the first beat.</source><translation>Время первой доли.</translation></message>
<message><source>A score can have at most {0} tracks, {1} bars and {2} actions.</source><translation>Пределы партитуры: дорожек — {0}, тактов — {1}, действий — {2}.</translation></message>
<message><source>Measure</source><translation>Такт</translation></message>
<message><source>Action</source><translation>Действие</translation></message>
<message><source>Break</source><translation>Поломка</translation></message>
<message><source>Ignite</source><translation>Возгорание</translation></message>
<message><source>Firelock</source><translation>Противопож. дверь</translation></message>
<message><source>Ambience</source><translation>Эмбиент</translation></message>
<message><source>Hit</source><translation>Попадание</translation></message>
<message><source>Impact</source><translation>Удар</translation></message>
<message><source>Inner door</source><translation>Внутр. дверь</translation></message>
<message><source>The door to the station.</source><translation>Дверь на станцию.</translation></message>
<message><source>Outer door</source><translation>Внеш. дверь</translation></message>
<message><source>The door to the outside.</source><translation>Дверь наружу.</translation></message>
<message><source>Inner vent</source><translation>Внутр. вент.</translation></message>
<message><source>A vent in the chamber, on a pipe that stores the station's air.</source><translation>Вентиляция в шлюзе, на трубе с запасом воздуха станции.</translation></message>
<message><source>Outer vent</source><translation>Внеш. вент.</translation></message>
<message><source>A vent in the chamber for the outside's air. Not needed in space.</source><translation>Вентиляция в шлюзе для наружного воздуха. В космосе не нужна.</translation></message>
<message><source>Empty below</source><translation>Откачка до</translation></message>
<message><source>The chamber's pressure at which it stops pumping out.</source><translation>Давление в шлюзе, при котором откачка прекращается.</translation></message>
<message><source>Phase</source><translation>Фаза</translation></message>
<message><source>Idle</source><translation>Ожидание</translation></message>
<message><source>Emptying</source><translation>Откачка</translation></message>
<message><source>Filling</source><translation>Наполнение</translation></message>
<message><source>Not linked</source><translation>Не связан</translation></message>
<message><source>Opens to</source><translation>Открывается</translation></message>
<message><source>Inside</source><translation>Внутрь</translation></message>
<message><source>Chamber</source><translation>В шлюзе</translation></message>
<message><source>Holds air from</source><translation>Источник воздуха</translation></message>
<message><source>In this phase</source><translation>В этой фазе</translation></message>
<message><source>ticks</source><translation>тик.</translation></message>
<message><source>Cycle</source><translation>Шлюзовать</translation></message>
<message><source>Cycles an airlock to its other side.</source><translation>Переводит шлюз на другую сторону.</translation></message>
<message><source>Cycle in</source><translation>Шлюз внутрь</translation></message>
<message><source>Cycles an airlock to the station.</source><translation>Переводит шлюз на сторону станции.</translation></message>
<message><source>Cycle out</source><translation>Шлюз наружу</translation></message>
<message><source>Cycles an airlock to the outside.</source><translation>Переводит шлюз на внешнюю сторону.</translation></message>
<message><source>The airlock controller must be linked to two doors and a vent.</source><translation>Контроллер шлюза должен быть связан с двумя дверями и вентиляцией.</translation></message>
<message><source>Difference</source><translation>Перепад</translation></message>
<message><source>Is open</source><translation>Открыто</translation></message>
<message><source>Air passes an open door.</source><translation>Открытая дверь пропускает воздух.</translation></message>
<message><source>Open</source><translation>Открыть</translation></message>
<message><source>Opens a door.</source><translation>Открывает дверь.</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Closes a door.</source><translation>Закрывает дверь.</translation></message>
<message><source>Toggle</source><translation>Переключить</translation></message>
<message><source>Opens a closed door, or closes an open one.</source><translation>Открывает закрытую дверь или закрывает открытую.</translation></message>
<message><source>Closes in</source><translation>До закрытия</translation></message>
<message><source>Let through</source><translation>Пропустить</translation></message>
<message><source>Opens a door, which closes again when nobody is in it.</source><translation>Открывает дверь; она закроется, когда в проёме никого не будет.</translation></message>
<message><source>Closes at</source><translation>Закрытие при</translation></message>
<message><source>The difference across it that shuts it; 0 for none. It opens again below a fifth of this.</source><translation>Перепад давления, при котором дверь закрывается; 0 — никогда. Снова открывается при перепаде ниже пятой части этого.</translation></message>
<message><source>Tripped</source><translation>Сработала</translation></message>
<message><source>Breaks at</source><translation>Бьётся при</translation></message>
<message><source>The difference across it that breaks it; 0 for none. So does a blow of 2.5 N s for each kPa.</source><translation>Перепад давления, при котором окно бьётся; 0 — никогда. Его разбивает и удар в 2,5 Н·с на каждый кПа.</translation></message>
<message><source>Shatter</source><translation>Разбить</translation></message>
<message><source>Breaks a window.</source><translation>Разбивает окно.</translation></message>
<message><source>Range</source><translation>Дальность</translation></message>
<message><source>It sees a square that reaches this far, all round.</source><translation>Видит квадрат, простирающийся на это расстояние во все стороны.</translation></message>
<message><source>Networks</source><translation>Сети</translation></message>
<message><source>A viewer on one of these may use it.</source><translation>Камера доступна наблюдателю в любой из этих сетей.</translation></message>
<message><source>X-ray</source><translation>Рентген</translation></message>
<message><source>It sees through walls.</source><translation>Видит сквозь стены.</translation></message>
<message><source>Easing</source><translation>Сглаживание</translation></message>
<message><source>Smooth</source><translation>Плавно</translation></message>
<message><source>Linear</source><translation>Линейно</translation></message>
<message><source>In</source><translation>Разгон</translation></message>
<message><source>Out</source><translation>Торможение</translation></message>
<message><source>Overshoot</source><translation>С перелётом</translation></message>
<message><source>Present</source><translation>Присутствует</translation></message>
<message><source>One that is not waits for Spawn.</source><translation>Отсутствующий ждёт действия «Появиться».</translation></message>
<message><source>Size</source><translation>Размер</translation></message>
<message><source>To</source><translation>Куда</translation></message>
<message><source>By</source><translation>Сдвиг</translation></message>
<message><source>Eastward and southward.</source><translation>На восток и на юг.</translation></message>
<message><source>Rate</source><translation>Скорость</translation></message>
<message><source>Clockwise.</source><translation>По часовой стрелке.</translation></message>
<message><source>°/s</source><translation>°/с</translation></message>
<message><source>Heading</source><translation>Курс</translation></message>
<message><source>Clockwise from north.</source><translation>По часовой стрелке от севера.</translation></message>
<message><source>Spawn</source><translation>Появиться</translation></message>
<message><source>Makes it appear on a tile.</source><translation>Появляется на тайле.</translation></message>
<message><source>Despawn</source><translation>Исчезнуть</translation></message>
<message><source>Makes it go.</source><translation>Исчезает с карты.</translation></message>
<message><source>Move to</source><translation>Лететь к</translation></message>
<message><source>Flies to a tile, over any walls.</source><translation>Летит к тайлу поверх любых стен.</translation></message>
<message><source>Move by</source><translation>Сместиться</translation></message>
<message><source>Flies on from where its last move ends.</source><translation>Летит дальше от конца предыдущего перемещения.</translation></message>
<message><source>Spin</source><translation>Вращаться</translation></message>
<message><source>Turns until it is told to spin at 0.</source><translation>Вращается, пока не будет задана скорость 0.</translation></message>
<message><source>Turn to</source><translation>Повернуть к</translation></message>
<message><source>Points it.</source><translation>Задаёт направление.</translation></message>
<message><source>Flare</source><translation>Вспыхнуть</translation></message>
<message><source>Flashes, and fades.</source><translation>Вспыхивает и гаснет.</translation></message>
<message><source>Fire like</source><translation>Стрелять как</translation></message>
<message><source>Fires as an emitter is set up to.</source><translation>Стреляет по настройкам излучателя.</translation></message>
<message><source>Emitter</source><translation>Излучатель</translation></message>
<message><source>Seconds</source><translation>Секунды</translation></message>
<message><source>Pattern</source><translation>Паттерн</translation></message>
<message><source>What Fire fires.</source><translation>Чем стреляет действие «Огонь».</translation></message>
<message><source>Ring</source><translation>Кольцо</translation></message>
<message><source>Fan</source><translation>Веер</translation></message>
<message><source>Spiral</source><translation>Спираль</translation></message>
<message><source>Aimed</source><translation>Прицельно</translation></message>
<message><source>Stepwise</source><translation>По одной</translation></message>
<message><source>Count</source><translation>Число</translation></message>
<message><source>The bullets of a ring or fan; the arms of a spiral.</source><translation>Число пуль в кольце или веере либо рукавов спирали.</translation></message>
<message><source>Spread</source><translation>Разброс</translation></message>
<message><source>Of a fan, from its first bullet to its last.</source><translation>Угол веера от первой пули до последней.</translation></message>
<message><source>Turn</source><translation>Поворот</translation></message>
<message><source>Of a spiral, from one shot to the next.</source><translation>Поворот спирали между выстрелами.</translation></message>
<message><source>Speed</source><translation>Скорость</translation></message>
<message><source>tiles/s</source><translation>тайл/с</translation></message>
<message><source>Acceleration</source><translation>Ускорение</translation></message>
<message><source>Below zero, bullets slow and come back.</source><translation>Если меньше нуля, пули замедляются и возвращаются.</translation></message>
<message><source>tiles/s²</source><translation>тайл/с²</translation></message>
<message><source>Curve</source><translation>Изгиб</translation></message>
<message><source>How fast bullets turn clockwise.</source><translation>Как быстро пули поворачивают по часовой стрелке.</translation></message>
<message><source>Lifetime</source><translation>Время жизни</translation></message>
<message><source>Of each shot.</source><translation>Для каждого выстрела.</translation></message>
<message><source>Shot</source><translation>Выстрел</translation></message>
<message><source>Zap</source><translation>Разряд</translation></message>
<message><source>Kick</source><translation>Бас-барабан</translation></message>
<message><source>Snare</source><translation>Малый барабан</translation></message>
<message><source>Hat</source><translation>Хай-хэт</translation></message>
<message><source>Shots</source><translation>Выстрелы</translation></message>
<message><source>Aim</source><translation>Прицел</translation></message>
<message><source>Clockwise from the way it faces.</source><translation>По часовой стрелке от своего направления.</translation></message>
<message><source>Set aim</source><translation>Задать прицел</translation></message>
<message><source>Turns it.</source><translation>Поворачивает прицел.</translation></message>
<message><source>Fire</source><translation>Огонь</translation></message>
<message><source>Fires as it is set up.</source><translation>Стреляет согласно настройкам.</translation></message>
<message><source>Fires all round.</source><translation>Стреляет во все стороны.</translation></message>
<message><source>Fires the way it points.</source><translation>Стреляет в направлении прицела.</translation></message>
<message><source>Fires a ring that is turned further at each shot.</source><translation>Стреляет кольцом, которое поворачивается с каждым выстрелом.</translation></message>
<message><source>Fires a fan at the listener.</source><translation>Стреляет веером в слушателя.</translation></message>
<message><source>Fires the next bullet of a fan.</source><translation>Выпускает следующую пулю веера.</translation></message>
<message><source>Set colour</source><translation>Задать цвет</translation></message>
<message><source>Of its later bullets.</source><translation>Для последующих пуль.</translation></message>
<message><source>Set flight</source><translation>Задать полёт</translation></message>
<message><source>kJ a tick</source><translation>кДж/тик</translation></message>
<message><source>Target</source><translation>Цель</translation></message>
<message><source>It stops at this temperature.</source><translation>При этой температуре останавливается.</translation></message>
<message><source>Duty</source><translation>Режим</translation></message>
<message><source>Whether it adds heat or takes it away.</source><translation>Подводит тепло или отводит его.</translation></message>
<message><source>Heat</source><translation>Нагрев</translation></message>
<message><source>Cool</source><translation>Охлаждение</translation></message>
<message><source>Power</source><translation>Мощность</translation></message>
<message><source>The most heat that it moves.</source><translation>Наибольший переносимый поток тепла.</translation></message>
<message><source>kW</source><translation>кВт</translation></message>
<message><source>Set target</source><translation>Задать цель</translation></message>
<message><source>Sets a heater's or cooler's target.</source><translation>Задаёт целевую температуру нагревателя или охладителя.</translation></message>
<message><source>Size (NTU)</source><translation>Размер (NTU)</translation></message>
<message><source>Matched flows reclaim NTU / (1 + NTU) of the heat.</source><translation>При равных потоках возвращается NTU / (1 + NTU) тепла.</translation></message>
<message><source>Exchanged</source><translation>Передано</translation></message>
<message><source>Flash</source><translation>Вспышка</translation></message>
<message><source>Glows in a colour, and fades.</source><translation>Загорается заданным цветом и гаснет.</translation></message>
<message><source>On</source><translation>Включено</translation></message>
<message><source>While it is off, it does nothing.</source><translation>В выключенном состоянии ничего не делает.</translation></message>
<message><source>Switch on</source><translation>Включить</translation></message>
<message><source>Switches it on.</source><translation>Включает устройство.</translation></message>
<message><source>Switch off</source><translation>Выключить</translation></message>
<message><source>Switches it off.</source><translation>Выключает устройство.</translation></message>
<message><source>Flow</source><translation>Поток</translation></message>
<message><source>mol a tick</source><translation>моль/тик</translation></message>
<message><source>The volume that it takes from its inlet each tick.</source><translation>Объём, забираемый со входа за тик.</translation></message>
<message><source>Direction</source><translation>Направление</translation></message>
<message><source>Up</source><translation>Вверх</translation></message>
<message><source>Down</source><translation>Вниз</translation></message>
<message><source>m</source><translation>м</translation></message>
<message><source>A crate is six panels, and a cart a bed on four wheels.</source><translation>Ящик — это шесть панелей, а тележка — платформа на четырёх колёсах.</translation></message>
<message><source>Box</source><translation>Брусок</translation></message>
<message><source>Cylinder</source><translation>Цилиндр</translation></message>
<message><source>Ball</source><translation>Шар</translation></message>
<message><source>Crate</source><translation>Ящик</translation></message>
<message><source>Cart</source><translation>Тележка</translation></message>
<message><source>Across the way it faces. The diameter of a cylinder or ball.</source><translation>Поперёк направления. Для цилиндра или шара — диаметр.</translation></message>
<message><source>Along the way it faces.</source><translation>Вдоль направления.</translation></message>
<message><source>For a cylinder, along its axis.</source><translation>Для цилиндра — вдоль оси.</translation></message>
<message><source>Lying</source><translation>Лёжа</translation></message>
<message><source>On its side, so that a cylinder rolls the way it faces.</source><translation>На боку, чтобы цилиндр катился в своём направлении.</translation></message>
<message><source>Mass</source><translation>Масса</translation></message>
<message><source>Shift</source><translation>Смещение</translation></message>
<message><source>From the middle of its tile: to its left, and ahead.</source><translation>От середины тайла: влево и вперёд.</translation></message>
<message><source>Elevation</source><translation>Подъём</translation></message>
<message><source>Of its underside. With nothing to hold it up, it falls.</source><translation>Высота нижней грани. Без опоры деталь падает.</translation></message>
<message><source>Construction</source><translation>Конструкция</translation></message>
<message><source>Parts that touch and have the same name here are attached. With none, it is loose.</source><translation>Соприкасающиеся детали с одинаковым именем в этом поле скрепляются. Без имени деталь не закреплена.</translation></message>
<message><source>Joint</source><translation>Соединение</translation></message>
<message><source>On an axle, it turns about its own axis.</source><translation>На оси деталь вращается вокруг себя.</translation></message>
<message><source>Rigid</source><translation>Жёсткое</translation></message>
<message><source>Axle</source><translation>Ось</translation></message>
<message><source>Strength</source><translation>Прочность</translation></message>
<message><source>The damage that breaks one of its attachments.</source><translation>Урон, разрушающий одно из креплений.</translation></message>
<message><source>N s</source><translation>Н·с</translation></message>
<message><source>Anchored</source><translation>Неподвижно</translation></message>
<message><source>It is only scenery, and is not simulated.</source><translation>Это лишь декорация, она не симулируется.</translation></message>
<message><source>m/s</source><translation>м/с</translation></message>
<message><source>Upward</source><translation>Вверх</translation></message>
<message><source>Within</source><translation>Отступ</translation></message>
<message><source>From the middle of that tile.</source><translation>От середины того тайла.</translation></message>
<message><source>Push</source><translation>Толкнуть</translation></message>
<message><source>Adds to its speed.</source><translation>Добавляет скорость.</translation></message>
<message><source>Pull</source><translation>Тянуть</translation></message>
<message><source>Drags it towards a tile until it is let go.</source><translation>Тянет к тайлу, пока не будет отпущено.</translation></message>
<message><source>Let go</source><translation>Отпустить</translation></message>
<message><source>Ends a pull.</source><translation>Прекращает тянуть.</translation></message>
<message><source>Sets the pressure that a regulator or mixer keeps.</source><translation>Задаёт давление, которое поддерживает регулятор или смеситель.</translation></message>
<message><source>Limit</source><translation>Предел</translation></message>
<message><source>It stalls at this pressure in its outlet. The default bursts pipes.</source><translation>Останавливается при этом давлении на выходе. При значении по умолчанию трубы лопаются.</translation></message>
<message><source>Set rate</source><translation>Задать скорость</translation></message>
<message><source>Sets a volume pump's rate.</source><translation>Задаёт скорость подачи объёмного насоса.</translation></message>
<message><source>The pressure that it keeps.</source><translation>Поддерживаемое давление.</translation></message>
<message><source>Keeps</source><translation>Регулирует</translation></message>
<message><source>It fills its outlet up to the target, or drains its inlet down to it.</source><translation>Наполняет выход до целевого давления или стравливает до него вход.</translation></message>
<message><source>Outlet</source><translation>Выход</translation></message>
<message><source>Inlet</source><translation>Вход</translation></message>
<message><source>The gas that leaves by its side. The rest goes straight on.</source><translation>Газ, уходящий в боковой порт. Остальное идёт прямо.</translation></message>
<message><source>It fills neither outlet further than this.</source><translation>Не наполняет ни один выход выше этого давления.</translation></message>
<message><source>Set gas</source><translation>Задать газ</translation></message>
<message><source>Chooses the gas that a filter takes out.</source><translation>Выбирает газ, который отделяет фильтр.</translation></message>
<message><source>From side</source><translation>Доля сбоку</translation></message>
<message><source>The share of the moles that comes from its side inlet.</source><translation>Мольная доля, поступающая с бокового входа.</translation></message>
<message><source>It fills its outlet up to this.</source><translation>Наполняет выход до этого давления.</translation></message>
<message><source>Set ratio</source><translation>Задать долю</translation></message>
<message><source>Sets a mixer's ratio.</source><translation>Задаёт пропорцию смесителя.</translation></message>
<message><source>Exhaust</source><translation>Выпуск</translation></message>
<message><source>Its other end: its pipe, or overboard.</source><translation>Куда ведёт другой конец: в трубу или за борт.</translation></message>
<message><source>Each tick it moves as much gas as gives one cell this pressure.</source><translation>За тик перемещает столько газа, сколько создаёт это давление в одной клетке.</translation></message>
<message><source>Pipe limit</source><translation>Предел трубы</translation></message>
<message><source>It fills its pipe no further than this.</source><translation>Не наполняет трубу выше этого давления.</translation></message>
<message><source>Mode</source><translation>Режим</translation></message>
<message><source>Inward takes gas from the room. Outward fills the room.</source><translation>Вытяжка забирает газ из комнаты. Приток наполняет её.</translation></message>
<message><source>Inward</source><translation>Вытяжка</translation></message>
<message><source>Outward</source><translation>Приток</translation></message>
<message><source>Room limit</source><translation>Предел комнаты</translation></message>
<message><source>It fills its cell no further than this.</source><translation>Не наполняет свою клетку выше этого давления.</translation></message>
<message><source>Reach</source><translation>Радиус</translation></message>
<message><source>It draws from the cells within this many steps.</source><translation>Забирает газ из клеток в пределах этого числа шагов.</translation></message>
<message><source>Set mode</source><translation>Задать режим</translation></message>
<message><source>Turns a vent round.</source><translation>Меняет направление вентиляции.</translation></message>
<message><source>Set limit</source><translation>Задать предел</translation></message>
<message><source>Sets the pressure that a vent fills its cell to.</source><translation>Задаёт давление, до которого вентиляция наполняет свою клетку.</translation></message>
<message><source>Whether it takes this gas out of the room.</source><translation>Удалять ли этот газ из комнаты.</translation></message>
<message><source>Says whether a scrubber takes a gas.</source><translation>Задаёт, удаляет ли скруббер газ.</translation></message>
<message><source>Taken</source><translation>Удаляется</translation></message>
<message><source>Next</source><translation>Далее</translation></message>
<message><source>The waypoint after it. With none, the route starts again.</source><translation>Следующая точка маршрута. Если её нет, маршрут начинается заново.</translation></message>
<message><source>Wait</source><translation>Ожидание</translation></message>
<message><source>How long a walker stays here.</source><translation>Сколько времени идущий стоит здесь.</translation></message>
<message><source>Route</source><translation>Маршрут</translation></message>
<message><source>The first waypoint that it walks to.</source><translation>Первая точка маршрута.</translation></message>
<message><source>Heading for</source><translation>Идёт к</translation></message>
<message><source>Next step in</source><translation>До шага</translation></message>
<message><source>Step</source><translation>Шаг</translation></message>
<message><source>Takes a step, if the way is free. Doors open.</source><translation>Делает шаг, если путь свободен. Двери открываются.</translation></message>
<message><source>There is no listener. Place one, or use put_listener.</source><translation>Слушателя нет. Разместите его или используйте put_listener.</translation></message>
<message><source>A device cannot be placed inside a wall.</source><translation>Устройство нельзя разместить в стене.</translation></message>
<message><source>There is no "{0}" on that tile.</source><translation>На этом тайле нет «{0}».</translation></message>
<message><source>Nobody can stand inside a wall.</source><translation>В стене стоять нельзя.</translation></message>
<message><source>Gas cannot be added inside a wall.</source><translation>Нельзя добавить газ внутрь стены.</translation></message>
<message><source>Amount</source><translation>Количество</translation></message>
<message><source>Breach</source><translation>Пробоина</translation></message>
<message><source>Opens a cell, and whatever sealed it, to the outside.</source><translation>Пробивает наружу клетку и всё, что её герметизировало.</translation></message>
<message><source>Place</source><translation>Разместить</translation></message>
<message><source>Adds an object. Its fields are further keys.</source><translation>Добавляет объект. Его поля задаются дополнительными ключами.</translation></message>
<message><source>Remove</source><translation>Убрать</translation></message>
<message><source>Takes the objects of a type off a tile.</source><translation>Убирает с тайла объекты заданного типа.</translation></message>
<message><source>Set tile</source><translation>Задать тайл</translation></message>
<message><source>Lays a tile, as when a breach is mended.</source><translation>Укладывает тайл, например чтобы заделать пробоину.</translation></message>
<message><source>Spark</source><translation>Искра</translation></message>
<message><source>Lights a cell that holds volatiles and oxygen.</source><translation>Поджигает клетку с горючим газом и кислородом.</translation></message>
<message><source>Put the listener</source><translation>Поставить слушателя</translation></message>
<message><source>Moves the listener to a tile, or makes one there.</source><translation>Переносит слушателя на тайл или создаёт его там.</translation></message>
<message><source>Walk</source><translation>Идти</translation></message>
<message><source>Has the listener take a step, if the way is free.</source><translation>Слушатель делает шаг, если путь свободен.</translation></message>
<message><source>Check now</source><translation>Проверить</translation></message>
<message><source>Picks the listener's ambience without waiting for the period.</source><translation>Выбирает эмбиент для слушателя, не дожидаясь конца периода.</translation></message>
<message><source>Add gas</source><translation>Добавить газ</translation></message>
<message><source>Puts gas into a cell.</source><translation>Добавляет газ в клетку.</translation></message>
<message><source>Play sound</source><translation>Проиграть звук</translation></message>
<message><source>Plays a clip, which is heard everywhere.</source><translation>Воспроизводит клип, слышный повсюду.</translation></message>
<message><source>Clip</source><translation>Клип</translation></message>
<message><source>Pitch</source><translation>Высота тона</translation></message>
<message><source>semitones</source><translation>полутон.</translation></message>
<message><source>Clear bullets</source><translation>Убрать пули</translation></message>
<message><source>Takes away all that are in flight.</source><translation>Убирает все летящие пули.</translation></message>
<message><source>The station has no action "{0}".</source><translation>У станции нет действия «{0}».</translation></message>
<message><source>Nothing there has the action "{0}".</source><translation>Там нет ничего с действием «{0}».</translation></message>
<message><source>error</source><translation>ошибка</translation></message>
<message><source>warning</source><translation>предупреждение</translation></message>
<message><source>note</source><translation>примечание</translation></message>
<message><source>{0} at {1}</source><translation>{0} в {1}</translation></message>
<message><source>Errors: {0}. Warnings: {1}. Notes: {2}. Accepted: {3}.</source><translation>Ошибок: {0}. Предупреждений: {1}. Примечаний: {2}. Принято: {3}.</translation></message>
<message><source>List what is wrong with levels.</source><translation>Вывести замечания к уровням.</translation></message>
<message><source>Print findings as annotations for GitHub Actions.</source><translation>Выводить замечания как аннотации для GitHub Actions.</translation></message>
<message><source>--{0} needs a file. For one that is named -, write ./-</source><translation>Для --{0} нужен файл. Если он называется -, напишите ./-</translation></message>
<message><source>--{0} would overwrite this file, which is being read.</source><translation>--{0} перезапишет этот файл, а он используется для чтения.</translation></message>
<message><source>What the format cannot hold is in {0}. Keep it beside the map.</source><translation>То, что не вошло в формат, записано в {0}. Храните этот файл рядом с картой.</translation></message>
<message><source>Write a level in the format of OUT's extension.</source><translation>Записать уровень в формате, заданном расширением OUT.</translation></message>
<message><source>Added</source><translation>Добавлено</translation></message>
<message><source>Removed</source><translation>Удалено</translation></message>
<message><source>Changed</source><translation>Изменено</translation></message>
<message><source>Differences</source><translation>Различия</translation></message>
<message><source>No differences.</source><translation>Различий нет.</translation></message>
<message><source>List what differs between two levels, by tile and object.</source><translation>Вывести различия двух уровней по тайлам и объектам.</translation></message>
<message><source>Also draw NEW, with the differences marked.</source><translation>Также нарисовать NEW, отметив различия.</translation></message>
<message><source>Draw this deck, not the first that differs.</source><translation>Рисовать эту палубу, а не первую с различиями.</translation></message>
<message><source>Pixels a tile.</source><translation>Пикселей на тайл.</translation></message>
<message><source>A LEVEL is a .bulkhead, .dmm, .tmx, .tmj or MIDI file; a SCENARIO is a .toml file.</source><translation>LEVEL — файл .bulkhead, .dmm, .tmx, .tmj или MIDI; SCENARIO — файл .toml.</translation></message>
<message><source>"bulkhead-cli COMMAND --help" lists a command's options.</source><translation>"bulkhead-cli COMMAND --help" выводит параметры команды.</translation></message>
<message><source>Exit status: 0 fine, 1 a check found an error or an expectation failed, 2 bad input or usage.</source><translation>Код выхода: 0 — успех, 1 — проверка нашла ошибку или ожидание не выполнено, 2 — неверные данные или вызов.</translation></message>
<message><source>Read SS13 paths with this profile: a name, or a .toml file.</source><translation>Читать пути SS13 по этому профилю: имя или файл .toml.</translation></message>
<message><source>Print one JSON document.</source><translation>Вывести один документ JSON.</translation></message>
<message><source>Show this help.</source><translation>Показать эту справку.</translation></message>
<message><source>Usage: bulkhead-cli {0} [options] {1}</source><translation>Использование: bulkhead-cli {0} [параметры] {1}</translation></message>
<message><source>Commands:</source><translation>Команды:</translation></message>
<message><source>Options:</source><translation>Параметры:</translation></message>
<message><source>Air tiles</source><translation>Тайлы с воздухом</translation></message>
<message><source>Areas</source><translation>Зоны</translation></message>
<message><source>Profile</source><translation>Профиль</translation></message>
<message><source>{0} types have no rule. The commonest:</source><translation>Типов без правила: {0}. Самые частые:</translation></message>
<message><source>Summarise a level.</source><translation>Вывести сводку по уровню.</translation></message>
<message><source>--at needs three whole numbers, X,Y,Z; not "{0}".</source><translation>Для --at нужны три целых числа X,Y,Z, а не «{0}».</translation></message>
<message><source>sound</source><translation>звук</translation></message>
<message><source>Say which tile with --at X,Y,Z.</source><translation>Укажите тайл через --at X,Y,Z.</translation></message>
<message><source>air</source><translation>воздух</translation></message>
<message><source>camera</source><translation>камера</translation></message>
<message><source>sees it</source><translation>видит</translation></message>
<message><source>none sees it</source><translation>ни одна не видит</translation></message>
<message><source>pipe</source><translation>труба</translation></message>
<message><source>layer {0}, network {1} of {2} L, {3} kPa</source><translation>слой {0}, сеть {1} объёмом {2} л, {3} кПа</translation></message>
<message><source>Show tiles at time 0.</source><translation>Показать тайлы в момент 0.</translation></message>
<message><source>A tile, in the level's own coordinates. May be repeated.</source><translation>Тайл в координатах самого уровня. Можно указать несколько раз.</translation></message>
<message><source>Cannot write to standard output.</source><translation>Не удалось выполнить запись в стандартный вывод.</translation></message>
<message><source>command</source><translation>команда</translation></message>
<message><source>Name the picture with --output FILE.png.</source><translation>Укажите имя изображения через --output FILE.png.</translation></message>
<message><source>The picture would be more than {0} pixels across. Use a smaller --scale.</source><translation>Сторона изображения превысит {0} пикс. Уменьшите --scale.</translation></message>
<message><source>Draw a level, or a moment of a scenario.</source><translation>Нарисовать уровень или момент сценария.</translation></message>
<message><source>The picture to write.</source><translation>Файл для записи изображения.</translation></message>
<message><source>One of: {0}.</source><translation>Одно из: {0}.</translation></message>
<message><source>Use the overlay's logarithmic scale.</source><translation>Использовать логарифмическую шкалу наложения.</translation></message>
<message><source>Simulate this many seconds first.</source><translation>Сначала просимулировать столько секунд.</translation></message>
<message><source>Draw this deck, not the lowest.</source><translation>Рисовать эту палубу, а не самую нижнюю.</translation></message>
<message><source>ok</source><translation>успех</translation></message>
<message><source>failed</source><translation>провал</translation></message>
<message><source>{0} of {1} scenarios passed</source><translation>Пройдено сценариев: {0} из {1}</translation></message>
<message><source>Error</source><translation>Ошибка</translation></message>
<message><source>Failed</source><translation>Провалено</translation></message>
<message><source>Passed</source><translation>Пройдено</translation></message>
<message><source>Line {0}: {1}</source><translation>Строка {0}: {1}</translation></message>
<message><source>This folder has no .toml file.</source><translation>В этой папке нет файлов .toml.</translation></message>
<message><source>--shard must be K/N, with K from 1 to N; not "{0}".</source><translation>--shard должен иметь вид K/N, где K от 1 до N, а не «{0}».</translation></message>
<message><source>--wav takes at most {0} s.</source><translation>--wav записывает не более {0} с.</translation></message>
<message><source>{0} of {1} scenarios done</source><translation>Выполнено сценариев: {0} из {1}</translation></message>
<message><source>{0} of {1} passed.</source><translation>Пройдено: {0} из {1}.</translation></message>
<message><source>Simulate scenarios, or folders of them, and judge their expectations.</source><translation>Выполнить сценарии или папки с ними и проверить ожидания.</translation></message>
<message><source>Write each probe's readings at each air tick. Each of several scenarios gets FILE-NAME.</source><translation>Записать показания всех датчиков на каждом тике воздуха. Если сценариев несколько, каждый пишется в FILE-NAME.</translation></message>
<message><source>Write what happened, as JSON Lines. The same goes for this.</source><translation>Записать события в формате JSON Lines. Имена файлов — так же.</translation></message>
<message><source>Write what the listener hears, with the soundtrack. And for this.</source><translation>Записать то, что слышит слушатель, вместе с фонограммой. Имена файлов — так же.</translation></message>
<message><source>Write all the results as JUnit XML.</source><translation>Записать все результаты в JUnit XML.</translation></message>
<message><source>Write a report with graphs.</source><translation>Записать отчёт с графиками.</translation></message>
<message><source>Scenarios to run side by side. By default, one for each core.</source><translation>Сколько сценариев выполнять параллельно. По умолчанию — по одному на ядро.</translation></message>
<message><source>Run only every Nth scenario, from the Kth.</source><translation>Выполнять только каждый N-й сценарий, начиная с K-го.</translation></message>
<message><source>Threads for air. The result is the same with any number.</source><translation>Число потоков для расчёта воздуха. На результат не влияет.</translation></message>
<message><source>List a score's actions with their times, for a game to play.</source><translation>Вывести действия партитуры и их время для воспроизведения в игре.</translation></message>
<message><source>Write them as CSV.</source><translation>Записать их в CSV.</translation></message>
<message><source>Seconds for a vent to empty a room: Bulkhead's, with the Stationeers article's in brackets.</source><translation>За сколько секунд вентиляция опустошает комнату: значения Bulkhead, в скобках — из статьи Stationeers.</translation></message>
<message><source>All are within 15% or 2 s, but for: * out of reach for a rule of this kind; ! a fault.</source><translation>Все в пределах 15% или 2 с, кроме: * недостижимо для правила такого рода; ! ошибка.</translation></message>
<message><source>Repeat the Stationeers article's experiments with each mixing rule.</source><translation>Повторить опыты из статьи Stationeers с каждым правилом смешивания.</translation></message>
<message><source>{0} BPM, first beat at {1} s</source><translation>{0} уд/мин, первая доля на {1} с</translation></message>
<message><source>Find the tempo and the first beat of a sound file.</source><translation>Определить темп и первую долю звукового файла.</translation></message>
<message><source>Metal</source><translation>Металл</translation></message>
<message><source>Wood</source><translation>Дерево</translation></message>
<message><source>Glass</source><translation>Стекло</translation></message>
<message><source>Rubber</source><translation>Резина</translation></message>
<message><source>Plastic</source><translation>Пластик</translation></message>
<message><source>101.3 kPa at 20 °C, 21% oxygen.</source><translation>101,3 кПа при 20 °C, 21% кислорода.</translation></message>
<message><source>Vacuum</source><translation>Вакуум</translation></message>
<message><source>Cold room</source><translation>Холодильная</translation></message>
<message><source>Server room</source><translation>Серверная</translation></message>
<message><source>Nitrogen at 80 K.</source><translation>Азот при 80 К.</translation></message>
<message><source>Compressed air</source><translation>Сжатый воздух</translation></message>
<message><source>Air tank</source><translation>Бак воздуха</translation></message>
<message><source>Compressed oxygen</source><translation>Сжатый кислород</translation></message>
<message><source>Oxygen tank</source><translation>Бак кислорода</translation></message>
<message><source>Compressed nitrogen</source><translation>Сжатый азот</translation></message>
<message><source>Nitrogen tank</source><translation>Бак азота</translation></message>
<message><source>Compressed carbon dioxide</source><translation>Сжатый углекислый газ</translation></message>
<message><source>Carbon dioxide tank</source><translation>Бак углекислого газа</translation></message>
<message><source>Compressed volatiles</source><translation>Сжатый горючий газ</translation></message>
<message><source>Volatiles tank</source><translation>Бак горючего газа</translation></message>
<message><source>Compressed nitrous oxide</source><translation>Сжатая закись азота</translation></message>
<message><source>Nitrous oxide tank</source><translation>Бак закиси азота</translation></message>
<message><source>Fuel mix</source><translation>Топливная смесь</translation></message>
<message><source>Fuel</source><translation>Топливо</translation></message>
<message><source>Two parts volatiles to one of oxygen. It burns from a spark.</source><translation>Две части горючего газа на одну часть кислорода. Загорается от искры.</translation></message>
<message><source>Space</source><translation>Космос</translation></message>
<message><source>Moon</source><translation>Луна</translation></message>
<message><source>Mars</source><translation>Марс</translation></message>
<message><source>Europa</source><translation>Европа</translation></message>
<message><source>Venus</source><translation>Венера</translation></message>
<message><source>Vulcan</source><translation>Вулкан</translation></message>
<message><source>Ice moon</source><translation>Ледяная луна</translation></message>
<message><source>Lava land</source><translation>Лаваленд</translation></message>
<message><source>Holy</source><translation>Святость</translation></message>
<message><source>Maintenance</source><translation>Техтоннели</translation></message>
<message><source>Atmospherics</source><translation>Атмосферный отсек</translation></message>
<message><source>Atmos</source><translation>Атмос</translation></message>
<message><source>Station</source><translation>Станция</translation></message>
<message><source>The fittings of any working room.</source><translation>Оснащение любого рабочего помещения.</translation></message>
<message><source>Private</source><translation>Личная зона</translation></message>
<message><source>No camera is expected where this is painted.</source><translation>Там, где нанесён этот признак, камеры не требуются.</translation></message>
<message><source>Off the main station</source><translation>Вне основной станции</translation></message>
<message><source>Off station</source><translation>Вне станции</translation></message>
<message><source>Marks shuttles, mines and ruins. Paint it on their tiles.</source><translation>Отмечает шаттлы, шахты и руины. Нанесите на их тайлы.</translation></message>
<message><source>Floor</source><translation>Пол</translation></message>
<message><source>Holds air.</source><translation>Содержит воздух.</translation></message>
<message><source>White floor</source><translation>Белый пол</translation></message>
<message><source>Dark floor</source><translation>Тёмный пол</translation></message>
<message><source>Carpet</source><translation>Ковёр</translation></message>
<message><source>Grass</source><translation>Трава</translation></message>
<message><source>Plating</source><translation>Настил</translation></message>
<message><source>The bare underfloor. Holds air.</source><translation>Голый настил. Содержит воздух.</translation></message>
<message><source>Hull floor</source><translation>Пол корпуса</translation></message>
<message><source>Reinforced. Holds air.</source><translation>Усиленный. Содержит воздух.</translation></message>
<message><source>Glass floor</source><translation>Стеклянный пол</translation></message>
<message><source>Holds air. Cameras see through it to the next deck.</source><translation>Содержит воздух. Сквозь него камеры видят соседнюю палубу.</translation></message>
<message><source>Opening</source><translation>Проём</translation></message>
<message><source>No floor: air passes to and from the deck below.</source><translation>Пола нет: воздух проходит на нижнюю палубу и обратно.</translation></message>
<message><source>Wall</source><translation>Стена</translation></message>
<message><source>Stops air.</source><translation>Не пропускает воздух.</translation></message>
<message><source>Hull wall</source><translation>Стена корпуса</translation></message>
<message><source>Reinforced wall</source><translation>Усиленная стена</translation></message>
<message><source>Rock</source><translation>Скала</translation></message>
<message><source>The outside. A room on the deck below keeps its roof.</source><translation>Внешняя среда. У комнаты палубой ниже остаётся крыша.</translation></message>
<message><source>Open space</source><translation>Открытый космос</translation></message>
<message><source>The outside, open to the deck below.</source><translation>Внешняя среда, открытая к нижней палубе.</translation></message>
<message><source>Ground</source><translation>Грунт</translation></message>
<message><source>Outdoors: it has the outside's air.</source><translation>Под открытым небом: здесь воздух внешней среды.</translation></message>
<message><source>A hole to the outside.</source><translation>Дыра наружу.</translation></message>
<message><source>Unsimulated</source><translation>Без симуляции</translation></message>
<message><source>Not simulated, or not known until the game runs. Stops air.</source><translation>Не симулируется или неизвестно до запуска игры. Не пропускает воздух.</translation></message>
<message><source>Unknown tile</source><translation>Неизвестный тайл</translation></message>
<message><source>Unknown</source><translation>Неизвестно</translation></message>
<message><source>Stands in for a tile that nothing describes. Holds air.</source><translation>Заменяет тайл без описания. Содержит воздух.</translation></message>
<message><source>Door</source><translation>Дверь</translation></message>
<message><source>Stops air while it is closed.</source><translation>Пока закрыта, не пропускает воздух.</translation></message>
<message><source>Structure</source><translation>Сооружения</translation></message>
<message><source>Glass door</source><translation>Стеклянная дверь</translation></message>
<message><source>Blast door</source><translation>Бронедверь</translation></message>
<message><source>Starts open, and shuts on a difference in pressure.</source><translation>Вначале открыта, закрывается при перепаде давления.</translation></message>
<message><source>Thin firelock</source><translation>Тонкая противопож. дверь</translation></message>
<message><source>A firelock on one face of its cell.</source><translation>Противопожарная дверь на одной стороне клетки.</translation></message>
<message><source>Thin door</source><translation>Тонкая дверь</translation></message>
<message><source>A door on one face of its cell.</source><translation>Дверь на одной стороне клетки.</translation></message>
<message><source>Window</source><translation>Окно</translation></message>
<message><source>Stops air across its whole cell. Breaks at 200 kPa.</source><translation>Не пропускает воздух по всей клетке. Бьётся при 200 кПа.</translation></message>
<message><source>Reinforced window</source><translation>Усиленное окно</translation></message>
<message><source>Breaks at 1,000 kPa.</source><translation>Бьётся при 1000 кПа.</translation></message>
<message><source>Tinted window</source><translation>Тонированное окно</translation></message>
<message><source>Cameras cannot see through it. Breaks at 200 kPa.</source><translation>Камеры сквозь него не видят. Бьётся при 200 кПа.</translation></message>
<message><source>Thin window</source><translation>Тонкое окно</translation></message>
<message><source>Stops air at one face of its cell. Breaks at 200 kPa.</source><translation>Не пропускает воздух на одной стороне клетки. Бьётся при 200 кПа.</translation></message>
<message><source>Airlock controller</source><translation>Контроллер шлюза</translation></message>
<message><source>Cycles an airlock. Link its doors and vents in the inspector.</source><translation>Управляет циклом шлюза. Свяжите его с дверями и вентиляцией в инспекторе.</translation></message>
<message><source>Air curtain</source><translation>Воздушная завеса</translation></message>
<message><source>Stops air, and nothing else.</source><translation>Задерживает только воздух.</translation></message>
<message><source>Grille</source><translation>Решётка</translation></message>
<message><source>Lattice</source><translation>Каркас</translation></message>
<message><source>Railing</source><translation>Перила</translation></message>
<message><source>Joins the pipes and machines beside it on its layer. 10 L.</source><translation>Соединяет соседние трубы и машины на своём слое. 10 л.</translation></message>
<message><source>Pipes</source><translation>Трубы</translation></message>
<message><source>A pipe that also joins the risers above and below it.</source><translation>Труба, которая соединяется и со стояками сверху и снизу.</translation></message>
<message><source>Stores gas for its network.</source><translation>Хранит газ для своей сети.</translation></message>
<message><source>Valve</source><translation>Клапан</translation></message>
<message><source>While it is on, its two sides mix.</source><translation>Пока включён, газы с двух сторон смешиваются.</translation></message>
<message><source>Volume pump</source><translation>Объёмный насос</translation></message>
<message><source>Moves up to 10 L a tick, the way it faces.</source><translation>Перекачивает до 10 л за тик в своём направлении.</translation></message>
<message><source>Pressure regulator</source><translation>Регулятор давления</translation></message>
<message><source>Fills its outlet up to a pressure.</source><translation>Наполняет выход до заданного давления.</translation></message>
<message><source>Back-pressure regulator</source><translation>Регулятор противодавления</translation></message>
<message><source>Back pressure regulator</source><translation>Регулятор противодавления</translation></message>
<message><source>Drains its inlet down to a pressure.</source><translation>Стравливает вход до заданного давления.</translation></message>
<message><source>Filter</source><translation>Фильтр</translation></message>
<message><source>Sends one gas out of its side, and the rest straight on.</source><translation>Отводит один газ вбок, а остальные пропускает прямо.</translation></message>
<message><source>Mixer</source><translation>Смеситель</translation></message>
<message><source>Mixes what comes from behind and from its side.</source><translation>Смешивает газы, поступающие сзади и сбоку.</translation></message>
<message><source>Heat exchanger</source><translation>Теплообменник</translation></message>
<message><source>Passes heat between two streams: back to front, and right to left.</source><translation>Передаёт тепло между двумя потоками: сзади вперёд и справа налево.</translation></message>
<message><source>Pipe heater</source><translation>Нагреватель труб</translation></message>
<message><source>Heats its network's gas.</source><translation>Нагревает газ своей сети.</translation></message>
<message><source>Pipe cooler</source><translation>Охладитель труб</translation></message>
<message><source>Cools its network's gas.</source><translation>Охлаждает газ своей сети.</translation></message>
<message><source>Active vent</source><translation>Активная вентиляция</translation></message>
<message><source>Pumps gas out of its cell, or into it.</source><translation>Откачивает газ из своей клетки или закачивает в неё.</translation></message>
<message><source>Vents</source><translation>Вентиляция</translation></message>
<message><source>Passive vent</source><translation>Пассивная вентиляция</translation></message>
<message><source>Mixes its pipe with its cell.</source><translation>Смешивает газ своей трубы и своей клетки.</translation></message>
<message><source>Powered vent</source><translation>Мощная вентиляция</translation></message>
<message><source>Twice as strong as the active vent, and draws from two steps around.</source><translation>Вдвое мощнее активной вентиляции, забирает газ в радиусе двух шагов.</translation></message>
<message><source>Large powered vent</source><translation>Большая мощная вентиляция</translation></message>
<message><source>Four times as strong as the active vent, and draws from five steps around.</source><translation>Вчетверо мощнее активной вентиляции, забирает газ в радиусе пяти шагов.</translation></message>
<message><source>Scrubber</source><translation>Скруббер</translation></message>
<message><source>Takes chosen gases out of its cell.</source><translation>Удаляет выбранные газы из своей клетки.</translation></message>
<message><source>Heater</source><translation>Нагреватель</translation></message>
<message><source>Heats its cell's air.</source><translation>Нагревает воздух своей клетки.</translation></message>
<message><source>Cooler</source><translation>Охладитель</translation></message>
<message><source>Cools its cell's air.</source><translation>Охлаждает воздух своей клетки.</translation></message>
<message><source>Camera</source><translation>Камера</translation></message>
<message><source>Sees all round, to its range.</source><translation>Видит во все стороны в пределах дальности.</translation></message>
<message><source>People and cameras</source><translation>Люди и камеры</translation></message>
<message><source>Listener</source><translation>Слушатель</translation></message>
<message><source>Where the one who hears the ambience starts.</source><translation>Начальное место того, кто слышит эмбиент.</translation></message>
<message><source>Crew</source><translation>Экипаж</translation></message>
<message><source>Walks between waypoints. Link its route in the inspector.</source><translation>Ходит между точками маршрута. Задайте маршрут в инспекторе.</translation></message>
<message><source>Waypoint</source><translation>Точка маршрута</translation></message>
<message><source>A stop on a route. Link the next one in the inspector.</source><translation>Остановка на маршруте. Свяжите её со следующей в инспекторе.</translation></message>
<message><source>Fires bullets when a track of the score tells it to.</source><translation>Стреляет пулями по команде дорожки партитуры.</translation></message>
<message><source>Patterns</source><translation>Паттерны</translation></message>
<message><source>Enemy</source><translation>Враг</translation></message>
<message><source>Flies, spins, flares and fires as the score tells it. This marks where it starts.</source><translation>Летает, вращается, вспыхивает и стреляет по партитуре. Здесь его начальное место.</translation></message>
<message><source>Six panels, which a hard knock parts.</source><translation>Шесть панелей, разлетающихся от сильного удара.</translation></message>
<message><source>Bodies</source><translation>Тела</translation></message>
<message><source>Barrel</source><translation>Бочка</translation></message>
<message><source>Lies on its side, and rolls the way it faces.</source><translation>Лежит на боку и катится в своём направлении.</translation></message>
<message><source>Canister</source><translation>Баллон</translation></message>
<message><source>Stands on its end.</source><translation>Стоит на торце.</translation></message>
<message><source>A bed on four wheels.</source><translation>Платформа на четырёх колёсах.</translation></message>
<message><source>Bounces.</source><translation>Отскакивает.</translation></message>
<message><source>Plate</source><translation>Плита</translation></message>
<message><source>Fills a tile. Parts of a construction that touch are attached.</source><translation>Занимает весь тайл. Соприкасающиеся детали конструкции скрепляются.</translation></message>
<message><source>Beam</source><translation>Балка</translation></message>
<message><source>Runs the way it faces. Parts of a construction that touch are attached.</source><translation>Лежит вдоль своего направления. Соприкасающиеся детали конструкции скрепляются.</translation></message>
<message><source>Block</source><translation>Блок</translation></message>
<message><source>Give it any shape, size and material.</source><translation>Задайте любые форму, размер и материал.</translation></message>
<message><source>Wheel</source><translation>Колесо</translation></message>
<message><source>Turns on an axle where it touches its construction.</source><translation>Вращается на оси там, где касается своей конструкции.</translation></message>
<message><source>Light</source><translation>Лампа</translation></message>
<message><source>A score can switch and flash it.</source><translation>Партитура может переключать её и мигать ею.</translation></message>
<message><source>Scenery</source><translation>Декорации</translation></message>
<message><source>Wall panel</source><translation>Настенная панель</translation></message>
<message><source>Panel</source><translation>Панель</translation></message>
<message><source>Locker</source><translation>Шкаф</translation></message>
<message><source>Table</source><translation>Стол</translation></message>
<message><source>Rack</source><translation>Стеллаж</translation></message>
<message><source>Chair</source><translation>Стул</translation></message>
<message><source>Bed</source><translation>Кровать</translation></message>
<message><source>Console</source><translation>Консоль</translation></message>
<message><source>Machine</source><translation>Машина</translation></message>
<message><source>Solar panel</source><translation>Солнечная панель</translation></message>
<message><source>Conveyor</source><translation>Конвейер</translation></message>
<message><source>Altar</source><translation>Алтарь</translation></message>
<message><source>Plant</source><translation>Растение</translation></message>
<message><source>Item</source><translation>Предмет</translation></message>
<message><source>Bag</source><translation>Сумка</translation></message>
<message><source>Holds items.</source><translation>Вмещает предметы.</translation></message>
<message><source>Holy book</source><translation>Священная книга</translation></message>
<message><source>Bible</source><translation>Библия</translation></message>
<message><source>Creature</source><translation>Существо</translation></message>
<message><source>Cable</source><translation>Кабель</translation></message>
<message><source>Stripe</source><translation>Полоса</translation></message>
<message><source>Decal</source><translation>Декаль</translation></message>
<message><source>Not drawn, but it turns with a selection.</source><translation>Не рисуется, но поворачивается вместе с выделением.</translation></message>
<message><source>Machine on pipes</source><translation>Машина на трубах</translation></message>
<message><source>Pipe machine</source><translation>Трубная машина</translation></message>
<message><source>Stands in for one that is not simulated.</source><translation>Заменяет машину, которая не симулируется.</translation></message>
<message><source>Thruster</source><translation>Двигатель</translation></message>
<message><source>Unseen</source><translation>Невидимое</translation></message>
<message><source>Not drawn: a landmark, or something under the floor.</source><translation>Не рисуется: метка или что-то под полом.</translation></message>
<message><source>Unknown object</source><translation>Неизвестный объект</translation></message>
<message><source>Stands in for an object that nothing describes.</source><translation>Заменяет объект без описания.</translation></message>
<message><source>Tunnels with bare plating.</source><translation>Тоннели с голым настилом.</translation></message>
<message><source>Outdoors</source><translation>Под открытым небом</translation></message>
<message><source>Open ground, as on lava land.</source><translation>Открытая местность, как на Лаваленде.</translation></message>
<message><source>Chapel</source><translation>Часовня</translation></message>
<message><source>Near an altar.</source><translation>Рядом с алтарём.</translation></message>
<message><source>Gas pipes</source><translation>Газовые трубы</translation></message>
<message><source>Near tanks and their machines.</source><translation>Рядом с баками и их машинами.</translation></message>
<message><source>Station hum</source><translation>Гул станции</translation></message>
<message><source>Near lights, panels and consoles.</source><translation>Рядом с лампами, панелями и консолями.</translation></message>
<message><source>Note</source><translation>Нота</translation></message>
<message><source>A note of a MIDI file. It is heard, and does nothing else.</source><translation>Нота из MIDI-файла. Только звучит и больше ничего не делает.</translation></message>
<message><source>Chapel choir</source><translation>Хор в часовне</translation></message>
<message><source>Chapel bell</source><translation>Колокол часовни</translation></message>
<message><source>Tunnels</source><translation>Туннели</translation></message>
<message><source>Tunnels deep</source><translation>Туннели, низкий</translation></message>
<message><source>Gas pipes high</source><translation>Газовые трубы, высокий</translation></message>
<message><source>Station hum low</source><translation>Гул станции, низкий</translation></message>
<message><source>Wind</source><translation>Ветер</translation></message>
<message><source>Hull pressure</source><translation>Давление на корпус</translation></message>
<message><source>Click</source><translation>Щелчок</translation></message>
<message><source>Click high</source><translation>Щелчок, высокий</translation></message>
<message><source>Boom</source><translation>Взрыв</translation></message>
<message><source>Pluck</source><translation>Щипок</translation></message>
<message><source>Alarm</source><translation>Тревога</translation></message>
<message><source>Crack</source><translation>Треск</translation></message>
<message><source>Whoosh</source><translation>Свист</translation></message>
<message><source>Hum</source><translation>Гул</translation></message>
<message><source>Metal 1</source><translation>Металл 1</translation></message>
<message><source>Metal 2</source><translation>Металл 2</translation></message>
<message><source>Metal 3</source><translation>Металл 3</translation></message>
<message><source>Metal low 1</source><translation>Металл, слабый 1</translation></message>
<message><source>Metal low 2</source><translation>Металл, слабый 2</translation></message>
<message><source>Metal slide</source><translation>Металл, скольжение</translation></message>
<message><source>Metal roll</source><translation>Металл, качение</translation></message>
<message><source>Wood 1</source><translation>Дерево 1</translation></message>
<message><source>Wood 2</source><translation>Дерево 2</translation></message>
<message><source>Wood 3</source><translation>Дерево 3</translation></message>
<message><source>Wood low 1</source><translation>Дерево, слабый 1</translation></message>
<message><source>Wood low 2</source><translation>Дерево, слабый 2</translation></message>
<message><source>Wood slide</source><translation>Дерево, скольжение</translation></message>
<message><source>Wood roll</source><translation>Дерево, качение</translation></message>
<message><source>Glass 1</source><translation>Стекло 1</translation></message>
<message><source>Glass 2</source><translation>Стекло 2</translation></message>
<message><source>Glass 3</source><translation>Стекло 3</translation></message>
<message><source>Glass low 1</source><translation>Стекло, слабый 1</translation></message>
<message><source>Glass low 2</source><translation>Стекло, слабый 2</translation></message>
<message><source>Glass slide</source><translation>Стекло, скольжение</translation></message>
<message><source>Glass roll</source><translation>Стекло, качение</translation></message>
<message><source>Rubber 1</source><translation>Резина 1</translation></message>
<message><source>Rubber 2</source><translation>Резина 2</translation></message>
<message><source>Rubber 3</source><translation>Резина 3</translation></message>
<message><source>Rubber low 1</source><translation>Резина, слабый 1</translation></message>
<message><source>Rubber low 2</source><translation>Резина, слабый 2</translation></message>
<message><source>Rubber slide</source><translation>Резина, скольжение</translation></message>
<message><source>Rubber roll</source><translation>Резина, качение</translation></message>
<message><source>Plastic 1</source><translation>Пластик 1</translation></message>
<message><source>Plastic 2</source><translation>Пластик 2</translation></message>
<message><source>Plastic 3</source><translation>Пластик 3</translation></message>
<message><source>Plastic low 1</source><translation>Пластик, слабый 1</translation></message>
<message><source>Plastic low 2</source><translation>Пластик, слабый 2</translation></message>
<message><source>Plastic slide</source><translation>Пластик, скольжение</translation></message>
<message><source>Plastic roll</source><translation>Пластик, качение</translation></message>
<message><source>Back regulator</source><translation>Обратный регулятор</translation></message>
<message><source>Book</source><translation>Книга</translation></message>
<message><source>Controller</source><translation>Контроллер</translation></message>
<message><source>Curtain</source><translation>Завеса</translation></message>
<message><source>Exchanger</source><translation>Теплообменник</translation></message>
<message><source>Eye</source><translation>Глаз</translation></message>
<message><source>Flame</source><translation>Пламя</translation></message>
<message><source>Grate</source><translation>Сетка</translation></message>
<message><source>Grating</source><translation>Решётчатый настил</translation></message>
<message><source>Hatch</source><translation>Люк</translation></message>
<message><source>Marker</source><translation>Маркер</translation></message>
<message><source>Part</source><translation>Деталь</translation></message>
<message><source>Pump</source><translation>Насос</translation></message>
<message><source>Regulator</source><translation>Регулятор</translation></message>
<message><source>Shade</source><translation>Тень</translation></message>
<message><source>Stamp</source><translation>Штамп</translation></message>
<message><source>Vent</source><translation>Вентиляция</translation></message>
<message><source>Air supply</source><translation>Подача воздуха</translation></message>
<message><source>Airlock</source><translation>Шлюз</translation></message>
<message><source>Outpost with an airlock</source><translation>Аванпост со шлюзом</translation></message>
<message><source>Two-deck atrium</source><translation>Двухпалубный атриум</translation></message>
<message><source>a tick</source><translation>за тик</translation></message>
<message><source>added</source><translation>добавлено</translation></message>
<message><source>removed</source><translation>удалено</translation></message>
<message><source>changed</source><translation>изменено</translation></message>
<message><source>List the built-in types, fields and actions, as Markdown.</source><translation>Перечислить встроенные типы, поля и действия в формате Markdown.</translation></message>
<message><source>Print the JSON Schema of .bulkhead files.</source><translation>Вывести JSON Schema файлов .bulkhead.</translation></message>
</context>
</TS>
