<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
<context><name>Editor</name>
<message><source>Arrangement</source><translation>アレンジ</translation></message>
<message><source>Add a track (Ctrl+T), click one of its bars, and type an action.</source><translation>トラックを追加し (Ctrl+T)、小節をクリックしてアクションを入力します。</translation></message>
<message><source>Drag to move the first beat</source><translation>ドラッグで最初の拍を移動</translation></message>
<message><source>Drag to scrub. Drag with Shift to loop.</source><translation>ドラッグでスクラブ、Shift+ドラッグでループします。</translation></message>
<message><source>Mute</source><translation>ミュート</translation></message>
<message><source>Solo</source><translation>ソロ</translation></message>
<message><source>%1
Drives: %2
Double-click for its settings.</source><translation>%1
制御対象: %2
ダブルクリックで設定を開きます。</translation></message>
<message><source>Move the first beat</source><translation>最初の拍を移動</translation></message>
<message><source>Action</source><translation>アクション</translation></message>
<message><source>Type or Return</source><translation>入力か Return</translation></message>
<message><source>None</source><translation>なし</translation></message>
<message><source>tile</source><translation>タイル</translation></message>
<message><source>Measure</source><translation>小節</translation></message>
<message><source>Beat %1</source><translation>%1 拍目</translation></message>
<message><source>It lies past the end of this bar, so it does not fire.</source><translation>この小節の終わりを越えているため、実行されません。</translation></message>
<message><source>It does not fire. %1
Score &gt; Remap an Action mends every use at once.</source><translation>実行されません。%1
「スコア &gt; アクションを置換」で、すべての使用箇所をまとめて修正できます。</translation></message>
<message><source>
From MIDI note %1.</source><translation>
MIDI ノート %1 から生成されています。</translation></message>
<message><source>Set an action</source><translation>アクションを設定</translation></message>
<message><source>Set %1</source><translation>%1を設定</translation></message>
<message><source>Delete an action</source><translation>アクションを削除</translation></message>
<message><source>Reset %1</source><translation>%1をリセット</translation></message>
<message><source>Add an action</source><translation>アクションを追加</translation></message>
<message><source>Move an action</source><translation>アクションを移動</translation></message>
<message><source>The measure's name</source><translation>小節の名前</translation></message>
<message><source>A rest</source><translation>休み</translation></message>
<message><source>Use another measure in the selected bars</source><translation>選択範囲で別の小節を使用</translation></message>
<message><source>Use…</source><translation>使用…</translation></message>
<message><source>Bar %1 · %2</source><translation>小節 %1 · %2</translation></message>
<message><source>No track yet</source><translation>トラックなし</translation></message>
<message><source>Used %1 times</source><translation>%1 回使用</translation></message>
<message><source>Each measure needs a name of its own.</source><translation>小節にはそれぞれ固有の名前が必要です。</translation></message>
<message><source>Rename a measure</source><translation>小節の名前を変更</translation></message>
<message><source>Use a measure</source><translation>小節を使用</translation></message>
<message><source>Importing %1…</source><translation>%1 をインポート中…</translation></message>
<message><source>%1 could not be imported.

%2</source><translation>%1 をインポートできませんでした。

%2</translation></message>
<message><source>Import %1</source><translation>%1 をインポート</translation></message>
<message><source>Imported %1. It has no part for %n earlier track(s), whose notes were kept.</source><translation>%1 をインポートしました。既存の %n 個のトラックには対応するパートがないため、ノートをそのまま残しました。</translation></message>
<message><source>Imported %1. Give a track its target, and then map its pitches.</source><translation>%1 をインポートしました。トラックの対象を設定してから、音高を割り当ててください。</translation></message>
<message><source>The tempo is now %1 BPM.</source><translation>テンポは %1 BPM になりました。</translation></message>
<message><source>It cannot be the soundtrack.

%1</source><translation>サウンドトラックには使用できません。

%1</translation></message>
<message><source>Set the soundtrack</source><translation>サウンドトラックを設定</translation></message>
<message><source>The score keeps its tempo. Detect finds the song's.</source><translation>スコアのテンポはそのままです。「検出」で曲のテンポを調べられます。</translation></message>
<message><source>Choose a soundtrack first.</source><translation>先にサウンドトラックを選択してください。</translation></message>
<message><source>The score has %1 tempos. Replace them with one steady tempo?</source><translation>スコアには %1 個のテンポがあります。1 つの一定のテンポに置き換えますか？</translation></message>
<message><source>Finding the tempo…</source><translation>テンポを検出中…</translation></message>
<message><source>Detect the tempo</source><translation>テンポを検出</translation></message>
<message><source>%1 BPM, with the first beat at %2 s.</source><translation>%1 BPM、最初の拍は %2 s です。</translation></message>
<message><source>A New Em&amp;itter</source><translation>新しいエミッター(&amp;I)</translation></message>
<message><source>A New Enem&amp;y</source><translation>新しい敵(&amp;Y)</translation></message>
<message><source>A &amp;Named Object</source><translation>名前付きオブジェクト(&amp;N)</translation></message>
<message><source>No device has a name</source><translation>名前付きの装置がありません</translation></message>
<message><source>An Object on the &amp;Map…</source><translation>マップ上のオブジェクト(&amp;M)…</translation></message>
<message><source>door, light, vent or other device</source><translation>ドア、照明、ベントなどの装置</translation></message>
<message><source>The S&amp;elected Object</source><translation>選択中のオブジェクト(&amp;E)</translation></message>
<message><source>Select an object on the map first.</source><translation>先にマップ上のオブジェクトを選択してください。</translation></message>
<message><source>The &amp;Station</source><translation>ステーション(&amp;S)</translation></message>
<message><source>&amp;Settings…</source><translation>設定(&amp;S)…</translation></message>
<message><source>&amp;Drive</source><translation>制御対象(&amp;D)</translation></message>
<message><source>Set a track's target</source><translation>トラックの対象を設定</translation></message>
<message><source>Map &amp;Pitches…</source><translation>音高を割り当て(&amp;P)…</translation></message>
<message><source>&amp;Mute</source><translation>ミュート(&amp;M)</translation></message>
<message><source>S&amp;olo</source><translation>ソロ(&amp;O)</translation></message>
<message><source>Move a track</source><translation>トラックを移動</translation></message>
<message><source>Move &amp;Up</source><translation>上へ移動(&amp;U)</translation></message>
<message><source>Move Dow&amp;n</source><translation>下へ移動(&amp;N)</translation></message>
<message><source>&amp;Remove</source><translation>削除(&amp;R)</translation></message>
<message><source>Remove a track</source><translation>トラックを削除</translation></message>
<message><source>&amp;Repeat…</source><translation>繰り返し(&amp;R)…</translation></message>
<message><source>&amp;Fill a Parameter…</source><translation>パラメーターを一括入力(&amp;F)…</translation></message>
<message><source>&amp;Quantise to the Grid</source><translation>グリッドにクオンタイズ(&amp;Q)</translation></message>
<message><source>Quantise</source><translation>クオンタイズ</translation></message>
<message><source>Make &amp;Unique</source><translation>独立させる(&amp;U)</translation></message>
<message><source>Make unique</source><translation>独立させる</translation></message>
<message><source>Select the Whole &amp;Bar</source><translation>小節全体を選択(&amp;B)</translation></message>
<message><source>Change the &amp;Tempo Here…</source><translation>ここでテンポを変更(&amp;T)…</translation></message>
<message><source>Change the &amp;Meter Here…</source><translation>ここで拍子を変更(&amp;M)…</translation></message>
<message><source>Mar&amp;ker…</source><translation>マーカー(&amp;K)…</translation></message>
<message><source>&amp;Insert Bars in All Tracks</source><translation>全トラックに小節を挿入(&amp;I)</translation></message>
<message><source>Insert bars</source><translation>小節を挿入</translation></message>
<message><source>&amp;Delete Bars in All Tracks</source><translation>全トラックの小節を削除(&amp;D)</translation></message>
<message><source>Delete bars</source><translation>小節を削除</translation></message>
<message><source>Choose the &amp;Soundtrack…</source><translation>サウンドトラックを選択(&amp;S)…</translation></message>
<message><source>Choose the soundtrack</source><translation>サウンドトラックを選択</translation></message>
<message><source>Import a &amp;MIDI File…</source><translation>MIDI ファイルをインポート(&amp;M)…</translation></message>
<message><source>Import a MIDI file</source><translation>MIDI ファイルをインポート</translation></message>
<message><source>MIDI (*.mid *.midi *.rmi *.kar *.MID)</source><translation>MIDI (*.mid *.midi *.rmi *.kar *.MID)</translation></message>
<message><source>&amp;Remove the Soundtrack</source><translation>サウンドトラックを削除(&amp;R)</translation></message>
<message><source>Remove the soundtrack</source><translation>サウンドトラックを削除</translation></message>
<message><source>Detect the &amp;Tempo</source><translation>テンポを検出(&amp;T)</translation></message>
<message><source>Detect</source><translation>検出</translation></message>
<message><source>Scale the tempo</source><translation>テンポの倍率を変更</translation></message>
<message><source>&amp;Halve the Tempo</source><translation>テンポを半分にする(&amp;H)</translation></message>
<message><source>&amp;Double the Tempo</source><translation>テンポを 2 倍にする(&amp;D)</translation></message>
<message><source>Set the &amp;First Beat…</source><translation>最初の拍を設定(&amp;F)…</translation></message>
<message><source>First beat</source><translation>最初の拍</translation></message>
<message><source>Latenc&amp;y…</source><translation>遅延(&amp;Y)…</translation></message>
<message><source>Sound is late by</source><translation>音の遅れ</translation></message>
<message><source>The picture, the playhead and taps wait this long. Wireless headphones need 100 to 300.</source><translation>画面、再生ヘッド、タップをこの時間だけ遅らせます。ワイヤレスヘッドホンでは 100～300 が目安です。</translation></message>
<message><source>Latency</source><translation>遅延</translation></message>
<message><source>&amp;Music</source><translation>音楽(&amp;M)</translation></message>
<message><source>&amp;New Track for</source><translation>新規トラック(&amp;N)</translation></message>
<message><source>&amp;Track</source><translation>トラック(&amp;T)</translation></message>
<message><source>&amp;Selection</source><translation>選択範囲(&amp;S)</translation></message>
<message><source>&amp;Bars and Tempo</source><translation>小節とテンポ(&amp;B)</translation></message>
<message><source>&amp;Remap an Action…</source><translation>アクションを置換(&amp;R)…</translation></message>
<message><source>Play from the Selectio&amp;n</source><translation>選択位置から再生(&amp;N)</translation></message>
<message><source>A &amp;Bar Back</source><translation>1 小節戻る(&amp;B)</translation></message>
<message><source>A Bar &amp;On</source><translation>1 小節進む(&amp;O)</translation></message>
<message><source>Loop the Selected Ba&amp;rs</source><translation>選択した小節をループ(&amp;R)</translation></message>
<message><source>&amp;Metronome</source><translation>メトロノーム(&amp;M)</translation></message>
<message><source>T&amp;ap an Action In</source><translation>アクションをタップ入力(&amp;A)</translation></message>
<message><source>Play &amp;with the Score</source><translation>スコアと一緒に再生(&amp;W)</translation></message>
<message><source>Parameter</source><translation>パラメーター</translation></message>
<message><source>Sequence</source><translation>数列</translation></message>
<message><source>First</source><translation>最初</translation></message>
<message><source>Second</source><translation>2 番目</translation></message>
<message><source>Last</source><translation>最後</translation></message>
<message><source>Values</source><translation>値</translation></message>
<message><source>Every</source><translation>間隔</translation></message>
<message><source>Counted in</source><translation>単位</translation></message>
<message><source>How far</source><translation>範囲</translation></message>
<message><source>More times</source><translation>追加回数</translation></message>
<message><source>Repeat the selection</source><translation>選択範囲を繰り返す</translation></message>
<message><source>Repeat</source><translation>繰り返し</translation></message>
<message><source>Select some actions that have a parameter.</source><translation>パラメーターを持つアクションを選択してください。</translation></message>
<message><source>Fill a parameter</source><translation>パラメーターを一括入力</translation></message>
<message><source>Fill %1</source><translation>%1を一括入力</translation></message>
<message><source>The score has no actions.</source><translation>スコアにアクションがありません。</translation></message>
<message><source>(its default)</source><translation>(既定値)</translation></message>
<message><source>Every use of</source><translation>置換前</translation></message>
<message><source>Becomes</source><translation>置換後</translation></message>
<message><source>%1 from</source><translation>%1の取得元</translation></message>
<message><source>Remap an action</source><translation>アクションを置換</translation></message>
<message><source>Remap %1</source><translation>%1を置換</translation></message>
<message><source>This track has no notes of a MIDI file.</source><translation>このトラックには MIDI ファイルのノートがありません。</translation></message>
<message><source>From pitch</source><translation>最低音</translation></message>
<message><source>To pitch</source><translation>最高音</translation></message>
<message><source>Map pitches to an action</source><translation>音高をアクションに割り当て</translation></message>
<message><source>Map pitches</source><translation>音高を割り当て</translation></message>
<message><source>Starts at bar</source><translation>開始小節</translation></message>
<message><source>Track</source><translation>トラック</translation></message>
<message><source>Change a track</source><translation>トラックを変更</translation></message>
<message><source>To remove a change, give it the tempo before it.</source><translation>変更を取り除くには、直前と同じテンポを指定します。</translation></message>
<message><source>Tempo from %1</source><translation>%1 以降のテンポ</translation></message>
<message><source>Change the tempo</source><translation>テンポを変更</translation></message>
<message><source>Meter from bar %1</source><translation>小節 %1 以降の拍子</translation></message>
<message><source>Change the meter</source><translation>拍子を変更</translation></message>
<message><source>With no name, the marker is removed.</source><translation>名前を空にすると、マーカーは削除されます。</translation></message>
<message><source>Marker at %1</source><translation>%1 のマーカー</translation></message>
<message><source>Set a marker</source><translation>マーカーを設定</translation></message>
<message><source>No soundtrack</source><translation>サウンドトラックなし</translation></message>
<message><source>M</source><translation>M</translation></message>
<message><source>S</source><translation>S</translation></message>
<message><source>Drop a song or a MIDI file on the window, or use the Music button.</source><translation>曲や MIDI ファイルをウィンドウにドロップするか、「音楽」ボタンを使います。</translation></message>
<message><source>Loading…</source><translation>読み込み中…</translation></message>
<message><source>↔ First beat</source><translation>↔ 最初の拍</translation></message>
<message><source>The tempo at the selection</source><translation>選択位置のテンポ</translation></message>
<message><source>Set the tempo</source><translation>テンポを設定</translation></message>
<message><source>Grid</source><translation>グリッド</translation></message>
<message><source>The slots of the measure grid, and what dragging, tapping and quantising snap to</source><translation>小節グリッドのスロット間隔。ドラッグ、タップ、クオンタイズもこれにスナップします</translation></message>
<message><source>1/%1 triplets</source><translation>1/%1 3連符</translation></message>
<message><source>5 a beat</source><translation>5連符</translation></message>
<message><source>7 a beat</source><translation>7連符</translation></message>
<message><source>Bullets %L1   Hits %L2 </source><translation>弾 %L1   命中 %L2 </translation></message>
<message><source>Music</source><translation>音楽</translation></message>
<message><source>Add a track (Ctrl+T)</source><translation>トラックを追加 (Ctrl+T)</translation></message>
<message><source>Grid </source><translation>グリッド </translation></message>
<message><source>Zoom out (-)</source><translation>縮小 (-)</translation></message>
<message><source>Zoom in (+)</source><translation>拡大 (+)</translation></message>
<message><source>Show the whole score</source><translation>スコア全体を表示</translation></message>
<message><source>&amp;Add a Track…</source><translation>トラックを追加(&amp;A)…</translation></message>
<message><source>Go to the Arran&amp;gement</source><translation>アレンジへ移動(&amp;G)</translation></message>
<message><source>%1  %2%  (%3 mol)</source><translation>%1  %2%  (%3 mol)</translation></message>
<message><source>No air</source><translation>空気なし</translation></message>
<message><source>Vacuum</source><translation>真空</translation></message>
<message><source>Wind: %1 a tile</source><translation>風: %1/タイル</translation></message>
<message><source>Burning</source><translation>燃焼中</translation></message>
<message><source>Pipe, layer %1, %L2 L: %3</source><translation>パイプ、レイヤー %1、%L2 L: %3</translation></message>
<message><source>empty</source><translation>空</translation></message>
<message><source>Untitled</source><translation>無題</translation></message>
<message><source>A level can have at most %L1 objects.</source><translation>レベルに置けるオブジェクトは最大 %L1 個です。</translation></message>
<message><source>Reload</source><translation>再読み込み</translation></message>
<message><source>Name a new area with the Area tool.</source><translation>新しいエリアにはエリアツールで名前を付けてください。</translation></message>
<message><source>This level's catalogue has no %1.</source><translation>このレベルのカタログに %1 はありません。</translation></message>
<message><source>%1 is from another map. Copy and paste it to bring its tileset along.</source><translation>%1 は別のマップのものです。コピーして貼り付けると、タイルセットも取り込まれます。</translation></message>
<message><source>The layer %1 is hidden or locked.</source><translation>レイヤー「%1」は非表示か、ロックされています。</translation></message>
<message><source>%1 is hidden. Show it again in the Layers panel.</source><translation>%1 は非表示です。レイヤーパネルで再表示してください。</translation></message>
<message><source>Stamp of %1 × %2</source><translation>%1 × %2 のスタンプ</translation></message>
<message><source>New area</source><translation>新規エリア</translation></message>
<message><source>There is no trait %1.</source><translation>特性「%1」はありません。</translation></message>
<message><source>Some have the trait from their type. Change that in the catalogue.</source><translation>一部はタイプからこの特性を継承しています。カタログで変更してください。</translation></message>
<message><source>%1 is no type that can take the place of %2.</source><translation>%1 は %2 の代わりに使えるタイプではありません。</translation></message>
<message><source>It is a device or a pipe</source><translation>デバイスまたはパイプです</translation></message>
<message><source>%1 MPa</source><translation>%1 MPa</translation></message>
<message><source>%1 kPa</source><translation>%1 kPa</translation></message>
<message><source>%1 Pa</source><translation>%1 Pa</translation></message>
<message><source>Search the events</source><translation>イベントを検索</translation></message>
<message><source>Search by kind, name or tile. A word after - is left out, as in -action.</source><translation>種類、名前、タイルで検索します。-action のように - を付けた語は除外されます。</translation></message>
<message><source>Expect…</source><translation>期待…</translation></message>
<message><source>Have the scenario expect an event like the selected one, or none</source><translation>選択したものと同様のイベントが起きる (または起きない) ことをシナリオの期待条件にします</translation></message>
<message><source>Events</source><translation>イベント</translation></message>
<message><source>Select an event first.</source><translation>先にイベントを選択してください。</translation></message>
<message><source>%1 s</source><translation>%1 s</translation></message>
<message><source>The first %L1 of %L2</source><translation>%L2 件中、最初の %L1 件</translation></message>
<message><source>Events: %L1</source><translation>イベント: %L1</translation></message>
<message><source>Compare with other settings</source><translation>別の設定と比較</translation></message>
<message><source>Again</source><translation>再実行</translation></message>
<message><source>With the %1 Mixing Rule</source><translation>混合ルール「%1」で実行</translation></message>
<message><source>With Other Settings…</source><translation>別の設定で実行…</translation></message>
<message><source>Keep This Run</source><translation>この実行を保持</translation></message>
<message><source>Kept %1</source><translation>保持 %1</translation></message>
<message><source>Drop the Other Runs</source><translation>他の実行を破棄</translation></message>
<message><source>Export the graph</source><translation>グラフをエクスポート</translation></message>
<message><source>Picture (*.png)</source><translation>画像 (*.png)</translation></message>
<message><source>Drawing (*.pdf)</source><translation>図面 (*.pdf)</translation></message>
<message><source>Table (*.csv)</source><translation>表 (*.csv)</translation></message>
<message><source>Pick a Graph tool above the map and click a tile (G), a room (Shift+G) or a pipe (Ctrl+Shift+G), or tick a series in the Series panel.
Then press Play to watch it.</source><translation>マップ上部のグラフツールでタイル (G)、部屋 (Shift+G)、パイプ (Ctrl+Shift+G) をクリックするか、系列パネルで系列にチェックを付けます。
「再生」を押すと変化を確認できます。</translation></message>
<message><source>Follow</source><translation>追従</translation></message>
<message><source>Keep all of the run in view</source><translation>実行全体を常に表示</translation></message>
<message><source>Log</source><translation>対数</translation></message>
<message><source>A logarithmic scale for the plot that was last clicked</source><translation>最後にクリックしたプロットを対数目盛にします</translation></message>
<message><source>Bars</source><translation>小節</translation></message>
<message><source>Count time in the score's bars</source><translation>時間をスコアの小節で表示</translation></message>
<message><source>Threshold…</source><translation>しきい値…</translation></message>
<message><source>Add a line, and see when each curve crosses it</source><translation>線を追加し、各曲線が横切る時刻を確認します</translation></message>
<message><source>Compare ▾</source><translation>比較 ▾</translation></message>
<message><source>Lay another run over this one</source><translation>別の実行を重ねて表示</translation></message>
<message><source>Export…</source><translation>出力…</translation></message>
<message><source>Save the plots as PNG, PDF or CSV</source><translation>プロットを PNG、PDF、CSV で保存</translation></message>
<message><source>Replaying… </source><translation>再実行中… </translation></message>
<message><source>Click to go there. Shift-click to measure. </source><translation>クリックで移動、Shift+クリックで計測します。 </translation></message>
<message><source>Held</source><translation>保有量</translation></message>
<message><source>Gone outside</source><translation>外部流出</translation></message>
<message><source>Added</source><translation>追加</translation></message>
<message><source>Burnt</source><translation>燃焼</translation></message>
<message><source>Heated</source><translation>加熱</translation></message>
<message><source>Imbalance</source><translation>収支差</translation></message>
<message><source>bar %1</source><translation>小節 %1</translation></message>
<message><source>Graph</source><translation>グラフ</translation></message>
<message><source>Threshold</source><translation>しきい値</translation></message>
<message><source>Add a threshold line</source><translation>しきい値線を追加</translation></message>
<message><source>&amp;Logarithmic</source><translation>対数(&amp;L)</translation></message>
<message><source>Add a &amp;Threshold Line…</source><translation>しきい値線を追加(&amp;T)…</translation></message>
<message><source>Remove the Line at %1</source><translation>%1 の線を削除</translation></message>
<message><source>Remove the Second &amp;Cursor</source><translation>第 2 カーソルを削除(&amp;C)</translation></message>
<message><source>Pin a Second &amp;Cursor Here (Shift-click)</source><translation>ここに第 2 カーソルを固定(&amp;C) (Shift+クリック)</translation></message>
<message><source>&amp;Remove This Plot</source><translation>このプロットを削除(&amp;R)</translation></message>
<message><source>The scenario's text</source><translation>シナリオのテキスト</translation></message>
<message><source>Play, poke the station, and press Record. Or open a scenario's .toml file.</source><translation>再生してステーションに介入し、「記録」を押します。シナリオの .toml ファイルを開くこともできます。</translation></message>
<message><source>Verdicts</source><translation>判定</translation></message>
<message><source>Error</source><translation>エラー</translation></message>
<message><source>Passed: %1</source><translation>合格: %1</translation></message>
<message><source>Failed: %1</source><translation>不合格: %1</translation></message>
<message><source>Passed</source><translation>合格</translation></message>
<message><source>Failed</source><translation>不合格</translation></message>
<message><source>Line %1: %2</source><translation>%1 行目: %2</translation></message>
<message><source>Untitled scenario</source><translation>無題のシナリオ</translation></message>
<message><source>Running…</source><translation>実行中…</translation></message>
<message><source>No scenario</source><translation>シナリオなし</translation></message>
<message><source>Series</source><translation>系列</translation></message>
<message><source>Tick it, or drag it onto a plot. Drop it on the time axis for a plot of its own.</source><translation>チェックを付けるか、プロットへドラッグします。時間軸にドロップすると専用のプロットになります。</translation></message>
<message><source>Station</source><translation>ステーション</translation></message>
<message><source>Each probe needs a name of its own.</source><translation>プローブにはそれぞれ固有の名前が必要です。</translation></message>
<message><source>Probe</source><translation>プローブ</translation></message>
<message><source>Change a probe</source><translation>プローブを変更</translation></message>
<message><source>Rename</source><translation>名前変更</translation></message>
<message><source>Remove</source><translation>削除</translation></message>
<message><source>Threshold times</source><translation>しきい値の通過時刻</translation></message>
<message><source>Passes</source><translation>通過</translation></message>
<message><source>Add a threshold line to a graph to see when each run passes it.</source><translation>グラフにしきい値線を追加すると、各実行が通過する時刻を確認できます。</translation></message>
<message><source>Expect This in the Scenario…</source><translation>シナリオの期待条件にする…</translation></message>
<message><source>It must</source><translation>条件</translation></message>
<message><source>Between</source><translation>開始</translation></message>
<message><source>And</source><translation>終了</translation></message>
<message><source>Brush: %1</source><translation>ブラシ: %1</translation></message>
<message><source>Mixed</source><translation>混在</translation></message>
<message><source>Pick on map</source><translation>マップで選択</translation></message>
<message><source>From %1 to %2 %3</source><translation>%1～%2 %3</translation></message>
<message><source>Default: %1</source><translation>既定値: %1</translation></message>
<message><source>Reset to default</source><translation>既定値に戻す</translation></message>
<message><source>An Image of Your Own…</source><translation>独自の画像…</translation></message>
<message><source>Choose an image</source><translation>画像を選択</translation></message>
<message><source>Images (%1)</source><translation>画像 (%1)</translation></message>
<message><source>Your own image</source><translation>独自の画像</translation></message>
<message><source>Sounds (*.wav *.flac *.ogg *.opus *.mp3)</source><translation>サウンド (*.wav *.flac *.ogg *.opus *.mp3)</translation></message>
<message><source>A Sound File…</source><translation>サウンドファイル…</translation></message>
<message><source>Choose a sound</source><translation>サウンドを選択</translation></message>
<message><source>Listen to the clip</source><translation>クリップを試聴</translation></message>
<message><source>Import Sound Files…</source><translation>サウンドをインポート…</translation></message>
<message><source>Import clips</source><translation>クリップをインポート</translation></message>
<message><source>Add a clip</source><translation>クリップを追加</translation></message>
<message><source>Remove the clip</source><translation>クリップを削除</translation></message>
<message><source>Inspector</source><translation>インスペクター</translation></message>
<message><source>Level</source><translation>レベル</translation></message>
<message><source>Custom outside…</source><translation>外部を設定…</translation></message>
<message><source>Surround the station with a mixture of your own</source><translation>ステーションの周囲を独自の混合ガスにします</translation></message>
<message><source>Click a tile with the Select tool to inspect it.</source><translation>選択ツールでタイルをクリックすると、詳細が表示されます。</translation></message>
<message><source>%1 × %2 × %3 tiles. Objects: %L4</source><translation>%1 × %2 × %3 タイル、オブジェクト: %L4</translation></message>
<message><source>Profile</source><translation>プロファイル</translation></message>
<message><source>Says what this map's SS13 paths mean.</source><translation>このマップの SS13 パスの意味を定義します。</translation></message>
<message><source>One cell of the outside</source><translation>外部の 1 セル</translation></message>
<message><source>Set the outside</source><translation>外部を設定</translation></message>
<message><source>Missing</source><translation>欠落</translation></message>
<message><source>Objects</source><translation>オブジェクト</translation></message>
<message><source>yes</source><translation>はい</translation></message>
<message><source>no</source><translation>いいえ</translation></message>
<message><source>It acts on the running world, and leaves the level alone.</source><translation>実行中のワールドに作用し、レベルは変更しません。</translation></message>
<message><source>Selection</source><translation>選択範囲</translation></message>
<message><source>Drawing stays inside it. The Edit menu copies, turns and flips it, or keeps it as a stamp.</source><translation>描画はこの範囲内に限られます。編集メニューでコピー、回転、反転、スタンプとして保存ができます。</translation></message>
<message><source>%1 × %2. Tiles: %L3</source><translation>%1 × %2、タイル: %L3</translation></message>
<message><source>Objects on this tile</source><translation>このタイルのオブジェクト</translation></message>
<message><source>%1 at %2</source><translation>%1 (%2)</translation></message>
<message><source>Area: %1</source><translation>エリア: %1</translation></message>
<message><source>Traits: %1</source><translation>特性: %1</translation></message>
<message><source>Class</source><translation>クラス</translation></message>
<message><source>Width</source><translation>幅</translation></message>
<message><source>Height</source><translation>高さ</translation></message>
<message><source>Rotation</source><translation>回転</translation></message>
<message><source>Properties</source><translation>プロパティ</translation></message>
<message><source>Variables</source><translation>変数</translation></message>
<message><source>Add a property: name = value</source><translation>プロパティを追加: 名前 = 値</translation></message>
<message><source>Add a variable: name = value</source><translation>変数を追加: 名前 = 値</translation></message>
<message><source>Clear it to take the variable away</source><translation>空にすると変数を削除します</translation></message>
<message><source>Drawing stays inside the selection. Escape clears it.</source><translation>描画は選択範囲内に限られます。Escape で選択を解除します。</translation></message>
<message><source>Brush</source><translation>ブラシ</translation></message>
<message><source>Drag to paint. Z turns, X and Y flip. Right-click picks; right-drag takes a stamp.</source><translation>ドラッグで描画。Z で回転、X と Y で反転。右クリックで取得、右ドラッグでスタンプを取得。</translation></message>
<message><source>Eraser</source><translation>消去</translation></message>
<message><source>Drag to erase the kind of thing that the palette has chosen. With Ctrl, everything.</source><translation>ドラッグで、パレットで選択中の種類を消去します。Ctrl を押すとすべて消去します。</translation></message>
<message><source>Bucket</source><translation>バケツ</translation></message>
<message><source>Click to fill joined tiles that are alike, or a room with gas or a trait. Shift fills the selection.</source><translation>クリックで、つながった同種のタイルを塗るか、部屋をガスや特性で満たします。Shift で選択範囲を塗ります。</translation></message>
<message><source>Picker</source><translation>スポイト</translation></message>
<message><source>Click to paint with what is there. Shift swaps between the tile and its object.</source><translation>クリックで、そこにあるものをブラシにします。Shift でタイルとオブジェクトを切り替えます。</translation></message>
<message><source>Line</source><translation>直線</translation></message>
<message><source>Drag to paint an airtight line.</source><translation>ドラッグで気密な線を描きます。</translation></message>
<message><source>Rectangle</source><translation>矩形</translation></message>
<message><source>Drag to fill a rectangle. Shift makes it square.</source><translation>ドラッグで矩形を塗ります。Shift で正方形になります。</translation></message>
<message><source>Ellipse</source><translation>楕円</translation></message>
<message><source>Drag to fill an ellipse. Shift makes it round.</source><translation>ドラッグで楕円を塗ります。Shift で円になります。</translation></message>
<message><source>Map</source><translation>マップ</translation></message>
<message><source>Select objects</source><translation>オブジェクト選択</translation></message>
<message><source>Click to inspect; again for the next in the stack. Drag to select many, or to move. Shift adds.</source><translation>クリックで詳細表示、再クリックで重なった次のものへ。ドラッグで複数選択や移動。Shift で追加。</translation></message>
<message><source>Select a rectangle</source><translation>矩形選択</translation></message>
<message><source>Drag to select tiles, or to move them. Shift adds, and Ctrl takes away.</source><translation>ドラッグでタイルを選択または移動します。Shift で追加、Ctrl で除外します。</translation></message>
<message><source>Magic wand</source><translation>自動選択</translation></message>
<message><source>Click to select joined tiles that are alike. Shift adds, and Ctrl takes away.</source><translation>クリックで、つながった同種のタイルを選択します。Shift で追加、Ctrl で除外します。</translation></message>
<message><source>Select the same tile</source><translation>同じタイルを選択</translation></message>
<message><source>Click to select all such tiles on the deck. Shift adds, and Ctrl takes away.</source><translation>クリックで、デッキ上の同じタイルをすべて選択します。Shift で追加、Ctrl で除外します。</translation></message>
<message><source>Room</source><translation>部屋</translation></message>
<message><source>Drag from corner to corner to lay walls, a floor and air.</source><translation>角から角へドラッグして、壁、床、空気を配置します。</translation></message>
<message><source>Pipe</source><translation>パイプ</translation></message>
<message><source>Drag to lay a run. Start on a pipe or machine to go on in its layer and colour.</source><translation>ドラッグで配管します。パイプや機械から始めると、そのレイヤーと色を引き継ぎます。</translation></message>
<message><source>Thin window</source><translation>薄型窓</translation></message>
<message><source>Click near an edge of a tile, or drag along it.</source><translation>タイルの辺の近くをクリックするか、辺に沿ってドラッグします。</translation></message>
<message><source>Area</source><translation>エリア</translation></message>
<message><source>Click a room, or drag a rectangle, to name it. Right-click picks an area.</source><translation>部屋をクリックするか矩形をドラッグして、名前を付けます。右クリックでエリアを取得します。</translation></message>
<message><source>Name the area</source><translation>エリアに名前を付ける</translation></message>
<message><source>Name</source><translation>名前</translation></message>
<message><source>The path of an area is like /area/station/chapel.</source><translation>エリアのパスは /area/station/chapel のような形式です。</translation></message>
<message><source>Trait brush</source><translation>特性ブラシ</translation></message>
<message><source>Drag to paint the trait on tiles; with Shift, on objects. The right button erases it.</source><translation>ドラッグでタイルに、Shift+ドラッグでオブジェクトに特性を塗ります。右ボタンで消去します。</translation></message>
<message><source>current</source><translation>最新</translation></message>
<message><source>buffering</source><translation>更新待ち</translation></message>
<message><source>flagged</source><translation>要更新</translation></message>
<message><source>%1, %2
Updates: %3</source><translation>%1、%2
更新回数: %3</translation></message>
<message><source>Unwatched</source><translation>監視なし</translation></message>
<message><source>Watched</source><translation>監視中</translation></message>
<message><source>Walk</source><translation>歩行</translation></message>
<message><source>Arrow keys walk, and Page Up and Down climb at openings. Click to jump. C checks the ambience.</source><translation>矢印キーで歩き、開口部では Page Up/Down で昇降します。クリックでジャンプ、C で環境音を判定します。</translation></message>
<message><source>Click a tile to start walking there.</source><translation>タイルをクリックすると、そこから歩き始めます。</translation></message>
<message><source>AI eye</source><translation>AI 視点</translation></message>
<message><source>Arrow keys fly through walls. Click to jump. Static is where no camera sees.</source><translation>矢印キーで壁を抜けて移動し、クリックでジャンプします。ノイズ部分はカメラの死角です。</translation></message>
<message><source>There is nothing loose there. Try a crate, a barrel or a cart.</source><translation>そこに動かせるものはありません。木箱、樽、カートで試してください。</translation></message>
<message><source>There is no pipe on that tile.</source><translation>そのタイルにパイプはありません。</translation></message>
<message><source>There is no air to graph there. Click inside a room.</source><translation>そこにはグラフ化できる空気がありません。部屋の中をクリックしてください。</translation></message>
<message><source>Breach</source><translation>破孔</translation></message>
<message><source>Click or drag to open tiles to the outside. Stop undoes it.</source><translation>クリックまたはドラッグで、タイルに外部への穴を開けます。「停止」で元に戻ります。</translation></message>
<message><source>Spark</source><translation>火花</translation></message>
<message><source>Click where there are volatiles and oxygen to light them.</source><translation>揮発性ガスと酸素がある場所をクリックして点火します。</translation></message>
<message><source>Drag</source><translation>つかむ</translation></message>
<message><source>Drag a crate, barrel or construction about, or throw it. Stop undoes it.</source><translation>木箱、樽、構造物をドラッグして動かすか、投げます。「停止」で元に戻ります。</translation></message>
<message><source>Graph tile</source><translation>タイルグラフ</translation></message>
<message><source>Click a tile to graph its air. Click it again to stop.</source><translation>タイルをクリックすると、その空気をグラフ化します。もう一度クリックすると解除します。</translation></message>
<message><source>Tile</source><translation>タイル</translation></message>
<message><source>Graph room</source><translation>部屋グラフ</translation></message>
<message><source>Click in a room to graph all its air. With Shift, its named area.</source><translation>部屋の中をクリックすると、その空気全体をグラフ化します。Shift で名前付きエリアが対象になります。</translation></message>
<message><source>Graph pipe</source><translation>パイプグラフ</translation></message>
<message><source>Click a pipe to graph its network.</source><translation>パイプをクリックすると、そのネットワークをグラフ化します。</translation></message>
<message><source>The odds of each config</source><translation>各設定の確率</translation></message>
<message><source>Heard at %1: %2</source><translation>%1 に再生: %2</translation></message>
<message><source>Priority %1</source><translation>優先度 %1</translation></message>
<message><source>Select a tile to see what plays there.</source><translation>タイルを選択すると、そこで鳴る音を確認できます。</translation></message>
<message><source>Nothing plays at %1.</source><translation>%1 では何も鳴りません。</translation></message>
<message><source>The odds at %1.</source><translation>%1 での確率です。</translation></message>
<message><source>Click one to follow them with the eye</source><translation>クリックすると AI 視点で追跡します</translation></message>
<message><source>Mobs in sight</source><translation>視界内のモブ</translation></message>
<message><source>Coverage by area</source><translation>エリア別カバー率</translation></message>
<message><source>Show chunks</source><translation>チャンク表示</translation></message>
<message><source>The state of each chunk of the camera network, and how often it has updated</source><translation>カメラネットワークの各チャンクの状態と更新回数</translation></message>
<message><source>The network that the eye uses</source><translation>AI 視点が使うネットワーク</translation></message>
<message><source>In no area</source><translation>エリア外</translation></message>
<message><source>%L1 of %L2</source><translation>%L1 / %L2</translation></message>
<message><source>All networks</source><translation>全ネットワーク</translation></message>
<message><source>Tiles: %L1, the first at %2</source><translation>タイル: %L1 (最初は %2)</translation></message>
<message><source>An object at %1</source><translation>%1 のオブジェクト</translation></message>
<message><source>More objects: %L1</source><translation>その他のオブジェクト: %L1</translation></message>
<message><source>Catalogue</source><translation>カタログ</translation></message>
<message><source>Tile kinds</source><translation>タイル種別</translation></message>
<message><source>Object types</source><translation>オブジェクトタイプ</translation></message>
<message><source>Traits</source><translation>特性</translation></message>
<message><source>Mixtures</source><translation>混合ガス</translation></message>
<message><source>Ambience</source><translation>環境音</translation></message>
<message><source>Game actions</source><translation>ゲームアクション</translation></message>
<message><source>Materials</source><translation>材質</translation></message>
<message><source>Audio materials</source><translation>音響材質</translation></message>
<message><source>Close</source><translation>閉じる</translation></message>
<message><source>Entries</source><translation>項目</translation></message>
<message><source>Add an entry</source><translation>項目を追加</translation></message>
<message><source>New</source><translation>新規</translation></message>
<message><source>Add a copy of this entry</source><translation>この項目のコピーを追加</translation></message>
<message><source>Copy</source><translation>複製</translation></message>
<message><source>Built in, as "%1". A change makes a copy that takes its place.</source><translation>「%1」として組み込まれています。変更するとコピーが作られ、代わりに使われます。</translation></message>
<message><source>Kept in the shared catalogue.</source><translation>共有カタログに保存されます。</translation></message>
<message><source>Kept in this level.</source><translation>このレベルに保存されます。</translation></message>
<message><source>Revert</source><translation>戻す</translation></message>
<message><source>Delete</source><translation>削除</translation></message>
<message><source>That brings a field with the name of one of this type's own. Remove that field first.</source><translation>このタイプ固有のフィールドと同名のフィールドが追加されてしまいます。先にそのフィールドを削除してください。</translation></message>
<message><source>Set %1 of %2</source><translation>%2の%1を設定</translation></message>
<message><source>Rename %1</source><translation>%1の名前を変更</translation></message>
<message><source>What is it called?</source><translation>名前を入力してください</translation></message>
<message><source>Add %1</source><translation>%1を追加</translation></message>
<message><source>%1 is in use, so it was not deleted:

%2

Find can replace or delete its uses.</source><translation>%1 は使用中のため、削除されませんでした:

%2

「検索」で使用箇所を置換または削除できます。</translation></message>
<message><source>This level does not use %1. Other levels that share the catalogue will not open if they do. Delete it?</source><translation>このレベルでは %1 を使用していません。カタログを共有する他のレベルで使用している場合、そのレベルは開けなくなります。削除しますか？</translation></message>
<message><source>Delete %1</source><translation>%1を削除</translation></message>
<message><source>Add a deck</source><translation>デッキを追加</translation></message>
<message><source>Remove a deck</source><translation>デッキを削除</translation></message>
<message><source>Move a deck</source><translation>デッキを移動</translation></message>
<message><source>Decks</source><translation>デッキ</translation></message>
<message><source>Double-click a deck to name it</source><translation>デッキをダブルクリックして名前を付けます</translation></message>
<message><source>Add a deck above this one</source><translation>この上にデッキを追加</translation></message>
<message><source>Move this deck up</source><translation>このデッキを上へ移動</translation></message>
<message><source>Move this deck down</source><translation>このデッキを下へ移動</translation></message>
<message><source>Remove this deck</source><translation>このデッキを削除</translation></message>
<message><source>Name a deck</source><translation>デッキに名前を付ける</translation></message>
<message><source>Deck %1</source><translation>デッキ %1</translation></message>
<message><source>Find by</source><translation>検索対象</translation></message>
<message><source>Type</source><translation>タイプ</translation></message>
<message><source>Trait</source><translation>特性</translation></message>
<message><source>Field</source><translation>フィールド</translation></message>
<message><source>Find</source><translation>検索</translation></message>
<message><source>Replace with</source><translation>置換後</translation></message>
<message><source>What was found</source><translation>検索結果</translation></message>
<message><source>Replace all</source><translation>すべて置換</translation></message>
<message><source>Select all</source><translation>全選択</translation></message>
<message><source>Delete all</source><translation>全削除</translation></message>
<message><source>door, or /obj/machinery</source><translation>door、/obj/machinery など</translation></message>
<message><source>holy</source><translation>holy</translation></message>
<message><source>Part of a name</source><translation>名前の一部</translation></message>
<message><source>open = true</source><translation>open = true</translation></message>
<message><source>Another type</source><translation>別のタイプ</translation></message>
<message><source>Another trait</source><translation>別の特性</translation></message>
<message><source>Another name</source><translation>別の名前</translation></message>
<message><source>Another value</source><translation>別の値</translation></message>
<message><source>Objects: %L1. Tiles: %L2.</source><translation>オブジェクト: %L1、タイル: %L2</translation></message>
<message><source>Text in quotes must match whole.</source><translation>引用符で囲んだテキストは完全一致で検索します。</translation></message>
<message><source>Tiles: %L1</source><translation>タイル: %L1</translation></message>
<message><source>Painted on tiles</source><translation>タイルに塗布</translation></message>
<message><source>Findings</source><translation>指摘</translation></message>
<message><source>An accepted finding is intended, and is no longer reported</source><translation>許容した指摘は意図的なものとみなされ、報告されなくなります</translation></message>
<message><source>Accepted: %1</source><translation>許容済み: %1</translation></message>
<message><source>Fix</source><translation>修正</translation></message>
<message><source>Report it again</source><translation>再度報告</translation></message>
<message><source>Accept</source><translation>許容</translation></message>
<message><source>Nothing is wrong. Leaks, loose pipes and blind rooms are listed here as you edit.</source><translation>問題はありません。空気漏れ、未接続のパイプ、死角の部屋は、編集中にここへ表示されます。</translation></message>
<message><source>Checking…</source><translation>チェック中…</translation></message>
<message><source>Accepted (%1)</source><translation>許容済み (%1)</translation></message>
<message><source>Findings (%L1)</source><translation>指摘 (%L1)</translation></message>
<message><source>Undo history</source><translation>操作履歴</translation></message>
<message><source>As it was opened</source><translation>開いたときの状態</translation></message>
<message><source>Layers</source><translation>レイヤー</translation></message>
<message><source>Hide a type or /path</source><translation>タイプや /path を隠す</translation></message>
<message><source>Name a layer</source><translation>レイヤーに名前を付ける</translation></message>
<message><source>Layer of Tiles</source><translation>タイルレイヤー</translation></message>
<message><source>Layer of Objects</source><translation>オブジェクトレイヤー</translation></message>
<message><source>Add a layer</source><translation>レイヤーを追加</translation></message>
<message><source>Move this layer up</source><translation>このレイヤーを上へ移動</translation></message>
<message><source>Move this layer down</source><translation>このレイヤーを下へ移動</translation></message>
<message><source>Remove this layer, with all that is on it</source><translation>このレイヤーを内容ごと削除</translation></message>
<message><source>Hide or show a layer</source><translation>レイヤーの表示切り替え</translation></message>
<message><source>Lock or unlock a layer</source><translation>レイヤーのロック切り替え</translation></message>
<message><source>Give a name from the palette, or a path such as /obj/structure/cable.</source><translation>パレットにある名前か、/obj/structure/cable のようなパスを指定してください。</translation></message>
<message><source>Layer %1</source><translation>レイヤー %1</translation></message>
<message><source>Move a layer</source><translation>レイヤーを移動</translation></message>
<message><source>Remove the layers of that group first.</source><translation>先にそのグループ内のレイヤーを削除してください。</translation></message>
<message><source>A level needs a layer of tiles and a layer of objects.</source><translation>レベルにはタイルレイヤーとオブジェクトレイヤーが必要です。</translation></message>
<message><source>Remove a layer</source><translation>レイヤーを削除</translation></message>
<message><source>Hide</source><translation>隠す</translation></message>
<message><source>Show</source><translation>表示</translation></message>
<message><source>Lock or unlock</source><translation>ロック/解除</translation></message>
<message><source>Minimap</source><translation>ミニマップ</translation></message>
<message><source>Fields, and their defaults</source><translation>フィールドと既定値</translation></message>
<message><source>Add a field for your own game to read</source><translation>独自のゲームで読み取るフィールドを追加</translation></message>
<message><source>Add a field</source><translation>フィールドを追加</translation></message>
<message><source>Remove a field, and its values</source><translation>フィールドとその値を削除</translation></message>
<message><source>Set the default of %1</source><translation>%1の既定値を設定</translation></message>
<message><source>Remove the field %1</source><translation>フィールド %1 を削除</translation></message>
<message><source>Give it a name of letters, digits and _.</source><translation>英字、数字、_ で名前を付けてください。</translation></message>
<message><source>It has a field of that name already.</source><translation>同じ名前のフィールドがすでにあります。</translation></message>
<message><source>No number lies in that range.</source><translation>その範囲に該当する数値はありません。</translation></message>
<message><source>New field</source><translation>新規フィールド</translation></message>
<message><source>Search the palette</source><translation>パレットを検索</translation></message>
<message><source>Palette</source><translation>パレット</translation></message>
<message><source>Edit the catalogue…</source><translation>カタログを編集…</translation></message>
<message><source>Search, or type a /path</source><translation>検索、または /path を入力</translation></message>
<message><source>Search</source><translation>検索</translation></message>
<message><source>Typed path</source><translation>入力したパス</translation></message>
<message><source>Tiles</source><translation>タイル</translation></message>
<message><source>Starting gas</source><translation>初期ガス</translation></message>
<message><source>Named areas</source><translation>名前付きエリア</translation></message>
<message><source>Stamps</source><translation>スタンプ</translation></message>
<message><source>This map's tiles</source><translation>このマップのタイル</translation></message>
<message><source>This map's objects</source><translation>このマップのオブジェクト</translation></message>
<message><source>Edit in the Catalogue…</source><translation>カタログで編集…</translation></message>
<message><source>Find on the Map</source><translation>マップで検索</translation></message>
<message><source>Hide on the Map</source><translation>マップで隠す</translation></message>
<message><source>Delete the Stamp…</source><translation>スタンプを削除…</translation></message>
<message><source>Delete the stamp %1? This cannot be undone.</source><translation>スタンプ「%1」を削除しますか？この操作は元に戻せません。</translation></message>
<message><source>Nothing in the palette has that name.</source><translation>パレットにその名前のものはありません。</translation></message>
<message><source>Catalogues (*.json)</source><translation>カタログ (*.json)</translation></message>
<message><source>New shared catalogue</source><translation>新規共有カタログ</translation></message>
<message><source>Share the catalogue</source><translation>カタログを共有</translation></message>
<message><source>Use a shared catalogue</source><translation>共有カタログを使用</translation></message>
<message><source>Share</source><translation>共有</translation></message>
<message><source>Move to a New Shared File…</source><translation>新しい共有ファイルへ移動…</translation></message>
<message><source>Use a Shared File…</source><translation>共有ファイルを使用…</translation></message>
<message><source>Stop Sharing</source><translation>共有を解除</translation></message>
<message><source>Stop sharing the catalogue</source><translation>カタログの共有を解除</translation></message>
<message><source>Shared in %1, which is saved with the level.</source><translation>%1 で共有しています。このファイルはレベルと一緒に保存されます。</translation></message>
<message><source>Your entries are kept in this level alone.</source><translation>項目はこのレベルにのみ保存されます。</translation></message>
<message><source>Tileset</source><translation>タイルセット</translation></message>
<message><source>Several things</source><translation>複数</translation></message>
<message><source>The picked tiles stand for</source><translation>選択したタイルの意味</translation></message>
<message><source>Scenery</source><translation>装飾</translation></message>
<message><source>Open a Tiled map to see its tilesets here.</source><translation>Tiled マップを開くと、タイルセットがここに表示されます。</translation></message>
<message><source>Pick tiles above</source><translation>上でタイルを選択</translation></message>
<message><source>Say what tiles stand for</source><translation>タイルの意味を指定</translation></message>
<message><source>Paint them as objects</source><translation>オブジェクトとして描画</translation></message>
<message><source>This run</source><translation>今回の実行</translation></message>
<message><source>, before an edit</source><translation>（編集前）</translation></message>
<message><source>, with other pokes</source><translation>、別の介入あり</translation></message>
<message><source>Before the edit</source><translation>編集前</translation></message>
<message><source>%1: a firelock opened at %2</source><translation>%1: %2 で防火扉が開きました</translation></message>
<message><source>%1: a firelock shut at %2</source><translation>%1: %2 で防火扉が閉じました</translation></message>
<message><source>%1: something broke at %2</source><translation>%1: %2 で何かが壊れました</translation></message>
<message><source>%1: a pipe burst at %2</source><translation>%1: %2 でパイプが破裂しました</translation></message>
<message><source>%1: fire broke out at %2</source><translation>%1: %2 で火災が発生しました</translation></message>
<message><source>Untitled.toml</source><translation>無題.toml</translation></message>
<message><source>Add the scenario's probes</source><translation>シナリオのプローブを追加</translation></message>
<message><source>logarithmic</source><translation>対数</translation></message>
<message><source>linear</source><translation>線形</translation></message>
<message><source>%1 tile</source><translation>%1のタイル</translation></message>
<message><source>%1 object</source><translation>%1のオブジェクト</translation></message>
<message><source>Holds air</source><translation>空気を保持</translation></message>
<message><source>Solid</source><translation>固体</translation></message>
<message><source>Door or window</source><translation>ドアまたは窓</translation></message>
<message><source>Outside</source><translation>外部</translation></message>
<message><source>Not marked: a floor</source><translation>未指定：床</translation></message>
<message><source>Custom</source><translation>カスタム</translation></message>
<message><source>As the tile says</source><translation>タイルの設定どおり</translation></message>
<message><source>Each area has a colour of its own</source><translation>エリアごとに色分け</translation></message>
<message><source>Areas</source><translation>エリア</translation></message>
<message><source>Painted gas</source><translation>塗布したガス</translation></message>
<message><source>Walls and floors</source><translation>壁と床</translation></message>
<message><source>Pressure</source><translation>圧力</translation></message>
<message><source>Temperature</source><translation>温度</translation></message>
<message><source>Breathable</source><translation>呼吸可能</translation></message>
<message><source>Oxygen &lt; 16 kPa</source><translation>酸素 &lt; 16 kPa</translation></message>
<message><source>Below −10 °C</source><translation>−10 °C 未満</translation></message>
<message><source>Above 50 °C</source><translation>50 °C 超</translation></message>
<message><source>Wind</source><translation>風</translation></message>
<message><source>Fire</source><translation>火災</translation></message>
<message><source>A spark would light it</source><translation>火花で引火</translation></message>
<message><source>Pipe pressure</source><translation>パイプ圧力</translation></message>
<message><source>Rooms</source><translation>部屋</translation></message>
<message><source>Air can pass between tiles that touch and match</source><translation>隣接する同じ色のタイル間は空気が通ります</translation></message>
<message><source>Awake regions</source><translation>活動中の領域</translation></message>
<message><source>Being mixed</source><translation>混合中</translation></message>
<message><source>Asleep</source><translation>休止中</translation></message>
<message><source>Contacts</source><translation>接触</translation></message>
<message><source>Impact</source><translation>衝突</translation></message>
<message><source>Slide</source><translation>滑り</translation></message>
<message><source>Roll</source><translation>転がり</translation></message>
<message><source>At rest</source><translation>静止</translation></message>
<message><source>Attachment</source><translation>接合</translation></message>
<message><source>Damaged</source><translation>損傷</translation></message>
<message><source>Half broken</source><translation>半壊</translation></message>
<message><source>Silent</source><translation>無音</translation></message>
<message><source>Pale: painted</source><translation>淡色: 塗布</translation></message>
<message><source>Camera coverage</source><translation>カメラ監視範囲</translation></message>
<message><source>Blind</source><translation>死角</translation></message>
<message><source>One camera</source><translation>カメラ 1 台</translation></message>
<message><source>Several</source><translation>複数</translation></message>
<message><source>Type any part of a command</source><translation>コマンドの一部を入力</translation></message>
<message><source>Search the commands</source><translation>コマンドを検索</translation></message>
<message><source>Commands</source><translation>コマンド</translation></message>
<message><source>Taken from %1.</source><translation>「%1」への割り当てを解除しました。</translation></message>
<message><source>Run a command</source><translation>コマンドを実行</translation></message>
<message><source>Shortcuts</source><translation>ショートカット</translation></message>
<message><source>New shortcut</source><translation>新しいキー</translation></message>
<message><source>Choose a command, click the box, and press its new keys.</source><translation>コマンドを選び、入力欄をクリックして新しいキーを押します。</translation></message>
<message><source>The map needs that key.</source><translation>そのキーはマップの操作に使われています。</translation></message>
<message><source>Clear</source><translation>消去</translation></message>
<message><source>Reset</source><translation>戻す</translation></message>
<message><source>Reset all</source><translation>すべて戻す</translation></message>
<message><source>&amp;Undo</source><translation>元に戻す(&amp;U)</translation></message>
<message><source>&amp;Redo</source><translation>やり直し(&amp;R)</translation></message>
<message><source>&amp;Undo %1</source><translation>元に戻す(&amp;U): %1</translation></message>
<message><source>&amp;Redo %1</source><translation>やり直し(&amp;R): %1</translation></message>
<message><source>Keep as a stamp</source><translation>スタンプとして保存</translation></message>
<message><source>Cu&amp;t</source><translation>切り取り(&amp;T)</translation></message>
<message><source>&amp;Copy</source><translation>コピー(&amp;C)</translation></message>
<message><source>&amp;Paste</source><translation>貼り付け(&amp;P)</translation></message>
<message><source>Paste &amp;in Place</source><translation>同じ位置に貼り付け(&amp;I)</translation></message>
<message><source>Dup&amp;licate</source><translation>複製(&amp;L)</translation></message>
<message><source>&amp;Delete</source><translation>削除(&amp;D)</translation></message>
<message><source>&amp;Keep as a Stamp…</source><translation>スタンプとして保存(&amp;K)…</translation></message>
<message><source>Turn Ri&amp;ght</source><translation>右に回転(&amp;G)</translation></message>
<message><source>Turn L&amp;eft</source><translation>左に回転(&amp;E)</translation></message>
<message><source>Flip &amp;Horizontally</source><translation>左右反転(&amp;H)</translation></message>
<message><source>Flip &amp;Vertically</source><translation>上下反転(&amp;V)</translation></message>
<message><source>Select &amp;All</source><translation>すべて選択(&amp;A)</translation></message>
<message><source>Select &amp;None</source><translation>選択を解除(&amp;N)</translation></message>
<message><source>Invert the &amp;Selection</source><translation>選択範囲を反転(&amp;S)</translation></message>
<message><source>Opening %1…</source><translation>%1 を開いています…</translation></message>
<message><source>%1 could not be opened.</source><translation>%1 を開けませんでした。</translation></message>
<message><source>Levels and scenarios (*.bulkhead *.dmm *.DMM *.tmx *.TMX *.tmj *.TMJ *.json *.toml);;All files (*)</source><translation>レベルとシナリオ (*.bulkhead *.dmm *.DMM *.tmx *.TMX *.tmj *.TMJ *.json *.toml);;すべてのファイル (*)</translation></message>
<message><source>Open</source><translation>開く</translation></message>
<message><source>Save As</source><translation>名前を付けて保存</translation></message>
<message><source>Bulkhead level (*.bulkhead)</source><translation>Bulkhead レベル (*.bulkhead)</translation></message>
<message><source>SS13 map (*.dmm)</source><translation>SS13 マップ (*.dmm)</translation></message>
<message><source>Tiled map (*.tmx)</source><translation>Tiled マップ (*.tmx)</translation></message>
<message><source>Tiled JSON map (*.tmj *.json)</source><translation>Tiled JSON マップ (*.tmj *.json)</translation></message>
<message><source>%1 is open in another tab. Close that first.</source><translation>%1 は別のタブで開かれています。先にそのタブを閉じてください。</translation></message>
<message><source>Another program has changed %1 since it was opened here. Overwrite those changes?</source><translation>%1 は、開いた後に別のプログラムで変更されています。その変更を上書きしますか？</translation></message>
<message><source>The shared catalogue %1 has changed since it was read here. Where both have an entry, keep this one?</source><translation>共有カタログ %1 は、読み込んだ後に変更されています。両方にある項目は、こちらの内容を残しますか？</translation></message>
<message><source>The shared catalogue was not saved, and so nor was the level.</source><translation>共有カタログを保存できなかったため、レベルも保存されていません。</translation></message>
<message><source>Follow the shared catalogue</source><translation>共有カタログの変更を反映</translation></message>
<message><source>Saving %1…</source><translation>%1 を保存中…</translation></message>
<message><source>%1 was not saved. The file is as it was, and your changes are still here.</source><translation>%1 は保存されませんでした。ファイルは元のままで、編集内容も残っています。</translation></message>
<message><source>Saved %1, and what it cannot hold in %1.extras</source><translation>%1 を保存し、格納できない内容は %1.extras に保存しました</translation></message>
<message><source>Saved %1</source><translation>%1 を保存しました</translation></message>
<message><source>Save your changes to %1?</source><translation>%1 への変更を保存しますか？</translation></message>
<message><source>Resize the level</source><translation>レベルのサイズを変更</translation></message>
<message><source>Resize</source><translation>サイズ変更</translation></message>
<message><source>Objects that were cut off: %L1</source><translation>切り捨てられたオブジェクト: %L1</translation></message>
<message><source>Crop</source><translation>切り抜き</translation></message>
<message><source>x, y, deck</source><translation>x, y, デッキ</translation></message>
<message><source>Go to</source><translation>移動</translation></message>
<message><source>&amp;Go to a Tile…</source><translation>タイルへ移動(&amp;G)…</translation></message>
<message><source>&amp;Add a Deck Above</source><translation>上にデッキを追加(&amp;A)</translation></message>
<message><source>Re&amp;move This Deck</source><translation>このデッキを削除(&amp;M)</translation></message>
<message><source>Move This Deck &amp;Up</source><translation>このデッキを上へ移動(&amp;U)</translation></message>
<message><source>Move This Deck &amp;Down</source><translation>このデッキを下へ移動(&amp;D)</translation></message>
<message><source>&amp;Resize…</source><translation>サイズ変更(&amp;R)…</translation></message>
<message><source>Crop to the &amp;Selection</source><translation>選択範囲で切り抜き(&amp;S)</translation></message>
<message><source>Crop Away &amp;Empty Space</source><translation>余白を切り取る(&amp;E)</translation></message>
<message><source>Main</source><translation>メイン</translation></message>
<message><source>&amp;File</source><translation>ファイル(&amp;F)</translation></message>
<message><source>&amp;Edit</source><translation>編集(&amp;E)</translation></message>
<message><source>&amp;View</source><translation>表示(&amp;V)</translation></message>
<message><source>&amp;Level</source><translation>レベル(&amp;L)</translation></message>
<message><source>&amp;Score</source><translation>スコア(&amp;S)</translation></message>
<message><source>&amp;Tools</source><translation>ツール(&amp;T)</translation></message>
<message><source>&amp;Run</source><translation>実行(&amp;R)</translation></message>
<message><source>&amp;Help</source><translation>ヘルプ(&amp;H)</translation></message>
<message><source>&amp;New…</source><translation>新規(&amp;N)…</translation></message>
<message><source>&amp;Open…</source><translation>開く(&amp;O)…</translation></message>
<message><source>Open &amp;Recent</source><translation>最近使ったファイル(&amp;R)</translation></message>
<message><source>Open the &amp;Demo Station</source><translation>デモステーションを開く(&amp;D)</translation></message>
<message><source>&amp;Save</source><translation>保存(&amp;S)</translation></message>
<message><source>Save &amp;As…</source><translation>名前を付けて保存(&amp;A)…</translation></message>
<message><source>Keep as a &amp;Template…</source><translation>ひな形として保存(&amp;T)…</translation></message>
<message><source>&amp;Close</source><translation>閉じる(&amp;C)</translation></message>
<message><source>&amp;Quit</source><translation>終了(&amp;Q)</translation></message>
<message><source>Welcome</source><translation>ようこそ</translation></message>
<message><source>&amp;Welcome</source><translation>ようこそ(&amp;W)</translation></message>
<message><source>Find a &amp;Command…</source><translation>コマンドを検索(&amp;C)…</translation></message>
<message><source>&amp;Shortcuts…</source><translation>ショートカット(&amp;S)…</translation></message>
<message><source>&amp;About Bulkhead</source><translation>Bulkhead について(&amp;A)</translation></message>
<message><source>Free software under the GNU General Public License, version 3 or later. Its simulation, simcore, is under the MIT licence. The translations are by a language model.</source><translation>GNU 一般公衆ライセンス バージョン 3 以降に基づくフリーソフトウェアです。シミュレーション部分の simcore は MIT ライセンスです。翻訳は言語モデルによるものです。</translation></message>
<message><source>History</source><translation>履歴</translation></message>
<message><source>&amp;Find and Replace</source><translation>検索と置換(&amp;F)</translation></message>
<message><source>&amp;Catalogue…</source><translation>カタログ(&amp;C)…</translation></message>
<message><source>Graph the Le&amp;dger</source><translation>収支をグラフ化(&amp;D)</translation></message>
<message><source>Tilesets</source><translation>タイルセット</translation></message>
<message><source>Sc&amp;enario</source><translation>シナリオ(&amp;E)</translation></message>
<message><source>Re&amp;cord This Run's Pokes in the Scenario</source><translation>この実行の介入をシナリオに記録(&amp;C)</translation></message>
<message><source>Record</source><translation>記録</translation></message>
<message><source>&amp;Run the Scenario</source><translation>シナリオを実行(&amp;R)</translation></message>
<message><source>Run</source><translation>実行</translation></message>
<message><source>&amp;Save the Scenario</source><translation>シナリオを保存(&amp;S)</translation></message>
<message><source>Save</source><translation>保存</translation></message>
<message><source>C&amp;lose the Scenario</source><translation>シナリオを閉じる(&amp;L)</translation></message>
<message><source>Save the Scenario &amp;As…</source><translation>シナリオに名前を付けて保存(&amp;A)…</translation></message>
<message><source>Scenario</source><translation>シナリオ</translation></message>
<message><source>Thresholds</source><translation>しきい値</translation></message>
<message><source>Score</source><translation>スコア</translation></message>
<message><source>&amp;Check the Ambience Now</source><translation>環境音を今すぐ判定(&amp;C)</translation></message>
<message><source>Check now</source><translation>今すぐ判定</translation></message>
<message><source>Am&amp;bience Configs…</source><translation>環境音設定(&amp;B)…</translation></message>
<message><source>Configs</source><translation>設定</translation></message>
<message><source>Suggest Ca&amp;meras</source><translation>カメラ配置を提案(&amp;M)</translation></message>
<message><source>Suggest cameras</source><translation>カメラを提案</translation></message>
<message><source>Show on map</source><translation>マップに表示</translation></message>
<message><source>Cameras</source><translation>カメラ</translation></message>
<message><source>There is no sound device, so the score plays in silence.</source><translation>サウンドデバイスがないため、スコアは無音で再生されます。</translation></message>
<message><source>Random Mode</source><translation>ランダムモード</translation></message>
<message><source>Each tile gets a random one of the stamp's. Ctrl-click several in the palette.</source><translation>各タイルにスタンプの中から 1 つをランダムに配置します。パレットで Ctrl+クリックして複数選択します。</translation></message>
<message><source>Zoom &amp;In</source><translation>拡大(&amp;I)</translation></message>
<message><source>Zoom &amp;Out</source><translation>縮小(&amp;O)</translation></message>
<message><source>&amp;Fit Level in View</source><translation>レベル全体を表示(&amp;F)</translation></message>
<message><source>Deck &amp;Up</source><translation>上のデッキへ(&amp;U)</translation></message>
<message><source>Deck &amp;Down</source><translation>下のデッキへ(&amp;D)</translation></message>
<message><source>Show the Deck &amp;Below through Space</source><translation>宇宙越しに下のデッキを表示(&amp;B)</translation></message>
<message><source>Deck (Page Up, Page Down)</source><translation>デッキ (Page Up、Page Down)</translation></message>
<message><source>O&amp;verlay</source><translation>オーバーレイ(&amp;V)</translation></message>
<message><source>Overlay</source><translation>オーバーレイ</translation></message>
<message><source>No overlay</source><translation>オーバーレイなし</translation></message>
<message><source>&amp;Logarithmic Overlay</source><translation>オーバーレイを対数表示(&amp;L)</translation></message>
<message><source>Start from</source><translation>ひな形</translation></message>
<message><source>Empty space</source><translation>何もない宇宙</translation></message>
<message><source>New level</source><translation>新規レベル</translation></message>
<message><source>Keep as a template</source><translation>ひな形として保存</translation></message>
<message><source>Light &amp;Theme</source><translation>ライトテーマ(&amp;T)</translation></message>
<message><source>Lan&amp;guage</source><translation>言語(&amp;G)</translation></message>
<message><source>The language changes when Bulkhead next starts.</source><translation>言語は Bulkhead の次回起動時に切り替わります。</translation></message>
<message><source>Autosave failed. %1</source><translation>自動保存に失敗しました。%1</translation></message>
<message><source>Recover</source><translation>復元</translation></message>
<message><source>Bulkhead did not close properly. Open the edits that were not saved?

%1</source><translation>Bulkhead が正常に終了しませんでした。未保存の編集内容を開きますか？

%1</translation></message>
<message><source>A copy could not be opened, and is kept.

%1</source><translation>コピーを開けませんでした。コピーは残してあります。

%1</translation></message>
<message><source>The file has changed, but cannot be read. %1</source><translation>ファイルが変更されましたが、読み込めません。%1</translation></message>
<message><source>Another program has changed %1, and you have unsaved edits. Reload it? Undo brings your edits back.</source><translation>%1 が別のプログラムで変更されましたが、未保存の編集があります。再読み込みしますか？編集内容は「元に戻す」で復元できます。</translation></message>
<message><source>Reloaded %1, which another program changed.</source><translation>別のプログラムで変更された %1 を再読み込みしました。</translation></message>
<message><source>The command line runs a scenario on its level's file. Save the level first?</source><translation>コマンドラインでは、レベルのファイルに対してシナリオを実行します。先にレベルを保存しますか？</translation></message>
<message><source>Save the scenario</source><translation>シナリオを保存</translation></message>
<message><source>Scenarios (*.toml)</source><translation>シナリオ (*.toml)</translation></message>
<message><source>The scenario was not saved.</source><translation>シナリオは保存されませんでした。</translation></message>
<message><source>Saved. To run it anywhere: bulkhead-cli run %1</source><translation>保存しました。次のコマンドでどこでも実行できます: bulkhead-cli run %1</translation></message>
<message><source>Save your changes to the scenario?</source><translation>シナリオへの変更を保存しますか？</translation></message>
<message><source>You have one called %1 already. Replace it?</source><translation>「%1」はすでに存在します。置き換えますか？</translation></message>
<message><source>Scroll to zoom. Space-drag or middle-drag to pan.</source><translation>ホイールでズーム、Space＋ドラッグで移動します。</translation></message>
<message><source>1 camera</source><translation>カメラ 1 台</translation></message>
<message><source>%1 cameras</source><translation>カメラ %1 台</translation></message>
<message><source>Type to fill the selected slots. Space plays. Right-click for more.</source><translation>入力すると選択中のスロットを埋めます。Space で再生、右クリックでその他の操作。</translation></message>
<message><source>First select tiles with R, or click in a room with S.</source><translation>先に R でタイルを選択するか、S で部屋の中をクリックしてください。</translation></message>
<message><source>Placing cameras…</source><translation>カメラを配置中…</translation></message>
<message><source>There is no blind floor there. Select a room, not its door or wall.</source><translation>そこに死角の床はありません。ドアや壁ではなく、部屋を選択してください。</translation></message>
<message><source>Cameras added: %1</source><translation>追加したカメラ: %1</translation></message>
<message><source>Speed</source><translation>速度</translation></message>
<message><source>Simulated seconds a second. Up to 2× the sound keeps its pitch; faster, it is silent.</source><translation>1 秒あたりに進むシミュレーションの秒数です。2× までは音高を保ち、それより速いと無音になります。</translation></message>
<message><source>&amp;Faster</source><translation>速く(&amp;F)</translation></message>
<message><source>S&amp;lower</source><translation>遅く(&amp;L)</translation></message>
<message><source>&amp;Play</source><translation>再生(&amp;P)</translation></message>
<message><source>S&amp;tep</source><translation>ステップ(&amp;T)</translation></message>
<message><source>&amp;Stop</source><translation>停止(&amp;S)</translation></message>
<message><source>Simulated time</source><translation>シミュレーション時間</translation></message>
<message><source>Bar and beat</source><translation>小節と拍</translation></message>
<message><source>&amp;Pause</source><translation>一時停止(&amp;P)</translation></message>
<message><source>Welcome to Bulkhead</source><translation>Bulkhead へようこそ</translation></message>
<message><source>Draw a station, or open an SS13 or Tiled map, and it runs right here. Try Play, and then Breach on a wall.</source><translation>ステーションを描くか、SS13 や Tiled のマップを開けば、その場で動かせます。「再生」を押して、壁に「破孔」を使ってみましょう。</translation></message>
<message><source>Recent files and examples</source><translation>最近使ったファイルとサンプル</translation></message>
<message><source>Show this at the start</source><translation>起動時に表示する</translation></message>
<message><source>Play the Demo</source><translation>デモを再生</translation></message>
<message><source>New…</source><translation>新規…</translation></message>
<message><source>Open…</source><translation>開く…</translation></message>
<message><source>Recent</source><translation>最近</translation></message>
<message><source>Examples</source><translation>サンプル</translation></message>
<message><source>A breach, and firelocks</source><translation>破孔と防火扉</translation></message>
<message><source>An airlock cycles</source><translation>エアロックの作動</translation></message>
<message><source>Crates in the wind</source><translation>風に飛ばされる木箱</translation></message>
<message><source>Bullets to music</source><translation>音楽に合わせた弾幕</translation></message>
<message><source>A camera goes dark</source><translation>途切れるカメラ映像</translation></message>
<message><source>The hum of the station</source><translation>ステーションのうなり</translation></message>
<message><source>Fire in a hall</source><translation>ホールの火災</translation></message>
<message><source>A window on Europa</source><translation>エウロパの窓</translation></message>
<message><source>Gas that never settles</source><translation>落ち着かないガス</translation></message>
<message><source>Beat</source><translation>ビート</translation></message>
<message><source>Test</source><translation>テスト</translation></message>
<message><source>%1 Workspace</source><translation>%1ワークスペース</translation></message>
<message><source>&amp;Panels</source><translation>パネル(&amp;P)</translation></message>
<message><source>&amp;Reset This Workspace</source><translation>このワークスペースをリセット(&amp;R)</translation></message>
<message><source>There is no sound device, so nothing can be heard.</source><translation>サウンドデバイスがないため、音は出ません。</translation></message>
<message><source>The sound device has gone. Playback goes on without it.</source><translation>サウンドデバイスが切断されました。音なしで再生を続けます。</translation></message>
<message><source>There is nothing to paste. Select some of a level, and copy it.</source><translation>貼り付けるものがありません。レベルの一部を選択してコピーしてください。</translation></message>
<message><source>That place is outside this level.</source><translation>その位置はレベルの範囲外です。</translation></message>
<message><source>Paste</source><translation>貼り付け</translation></message>
<message><source>Click the %1 on the map. Escape cancels.</source><translation>マップ上で%1をクリックしてください。Escape でキャンセルします。</translation></message>
<message><source>Linked.</source><translation>リンクしました。</translation></message>
<message><source>There is no door or machine on that tile.</source><translation>そのタイルにはドアも機械もありません。</translation></message>
<message><source>Remove a probe</source><translation>プローブを削除</translation></message>
<message><source>Add a probe</source><translation>プローブを追加</translation></message>
<message><source>No camera sees them any more.</source><translation>対象がどのカメラにも映らなくなりました。</translation></message>
<message><source>Add a track</source><translation>トラックを追加</translation></message>
<message><source>Delete actions</source><translation>アクションを削除</translation></message>
<message><source>What was copied needs %n track(s) from here down.</source><translation>コピーした内容には、ここから下に %n 個のトラックが必要です。</translation></message>
<message><source>Paste actions</source><translation>アクションを貼り付け</translation></message>
<message><source>Copy actions</source><translation>アクションをコピー</translation></message>
<message><source>Move actions</source><translation>アクションを移動</translation></message>
<message><source>Fill with %1</source><translation>%1で埋める</translation></message>
<message><source>Tap</source><translation>タップ</translation></message>
<message><source>%1 is on the map. Drag it anywhere, and set it up in the inspector.</source><translation>%1 をマップに配置しました。好きな位置へドラッグし、インスペクターで設定してください。</translation></message>
<message><source>It cannot go there, as hidden tiles are in the way.</source><translation>非表示のタイルがあるため、そこには置けません。</translation></message>
<message><source>Turned, the selection would not fit in the level.</source><translation>回転すると、選択範囲がレベルに収まりません。</translation></message>
<message><source>Flip</source><translation>反転</translation></message>
<message><source>Turn</source><translation>回転</translation></message>
<message><source>Move</source><translation>移動</translation></message>
<message><source>Duplicate</source><translation>複製</translation></message>
<message><source>Bulkhead</source><translation>Bulkhead</translation></message>
<message><source>A level editor for tile-based station games, with the simulation inside it.</source><translation>シミュレーションを内蔵した、タイル式ステーションゲーム用のレベルエディターです。</translation></message>
<message><source>Read SS13 paths with this profile: a name, or a .toml file.</source><translation>このプロファイルで SS13 のパスを読みます：名前または .toml ファイル。</translation></message>
<message><source>A .bulkhead, .dmm, .tmx or .tmj level, or a .toml scenario. With none, the demo station opens.</source><translation>.bulkhead、.dmm、.tmx、.tmj のレベル、または .toml のシナリオ。省略するとデモステーションが開きます。</translation></message>
<message><source>Your own profiles were not loaded.</source><translation>独自のプロファイルは読み込まれませんでした。</translation></message>
</context>
<context><name>Simulation</name>
<message><source>ms</source><translation>ms</translation></message>
<message><source>Cannot write the file: {0}.</source><translation>ファイルに書き込めません: {0}。</translation></message>
<message><source>s</source><translation>s</translation></message>
<message><source>Traits</source><translation>特性</translation></message>
<message><source>Its own, beside those of its type.</source><translation>タイプの特性とは別に持つ、固有の特性です。</translation></message>
<message><source>A variable's name has only letters, digits and _.</source><translation>変数名に使えるのは英字、数字、_ のみです。</translation></message>
<message><source>Name</source><translation>名前</translation></message>
<message><source>Letters, digits and _.</source><translation>英字、数字、_ が使えます。</translation></message>
<message><source>Type</source><translation>型</translation></message>
<message><source>Yes or no</source><translation>はい/いいえ</translation></message>
<message><source>Whole number</source><translation>整数</translation></message>
<message><source>Number</source><translation>数値</translation></message>
<message><source>Text</source><translation>テキスト</translation></message>
<message><source>Vector</source><translation>ベクトル</translation></message>
<message><source>Tile</source><translation>タイル</translation></message>
<message><source>Object</source><translation>オブジェクト</translation></message>
<message><source>List</source><translation>リスト</translation></message>
<message><source>Unit</source><translation>単位</translation></message>
<message><source>Help</source><translation>説明</translation></message>
<message><source>At least</source><translation>最小</translation></message>
<message><source>At most</source><translation>最大</translation></message>
<message><source>Choices</source><translation>選択肢</translation></message>
<message><source>For text that is one of a few, with commas between.</source><translation>テキストを候補から選ぶ場合に、カンマ区切りで指定します。</translation></message>
<message><source>It names another level, {0}. Save the scenario and open it again to run that.</source><translation>別のレベル {0} が指定されています。それを実行するには、シナリオを保存して開き直してください。</translation></message>
<message><source>Cannot read the image: {0}.</source><translation>画像を読み込めません: {0}。</translation></message>
<message><source>Width</source><translation>幅</translation></message>
<message><source>tiles</source><translation>タイル</translation></message>
<message><source>Height</source><translation>高さ</translation></message>
<message><source>Keep at</source><translation>基準位置</translation></message>
<message><source>Where what is there now goes.</source><translation>現在の内容を配置する位置です。</translation></message>
<message><source>Top left</source><translation>左上</translation></message>
<message><source>Top</source><translation>上</translation></message>
<message><source>Top right</source><translation>右上</translation></message>
<message><source>Left</source><translation>左</translation></message>
<message><source>Centre</source><translation>中央</translation></message>
<message><source>Right</source><translation>右</translation></message>
<message><source>Bottom left</source><translation>左下</translation></message>
<message><source>Bottom</source><translation>下</translation></message>
<message><source>Bottom right</source><translation>右下</translation></message>
<message><source>It is not enabled.</source><translation>有効になっていません。</translation></message>
<message><source>This tile is off the main station.</source><translation>このタイルはメインステーションの外です。</translation></message>
<message><source>This is not bare underfloor.</source><translation>ここは露出した床下ではありません。</translation></message>
<message><source>This tile is not {0}.</source><translation>このタイルは {0} ではありません。</translation></message>
<message><source>It has no trigger traits.</source><translation>トリガー特性がありません。</translation></message>
<message><source>Nothing within {1} tiles has the trait {0}.</source><translation>{1} タイル以内に特性 {0} を持つものがありません。</translation></message>
<message><source>There is no such file.</source><translation>そのファイルは存在しません。</translation></message>
<message><source>This is not a sound that can be read: {0}</source><translation>読み込めるサウンドではありません: {0}</translation></message>
<message><source>It has no end. It may have been cut off.</source><translation>終端がありません。途中で切れている可能性があります。</translation></message>
<message><source>It can be at most {0} s long.</source><translation>長さの上限は {0} s です。</translation></message>
<message><source>It needs 4,000 to 384,000 samples a second.</source><translation>サンプルレートは 4,000～384,000 Hz である必要があります。</translation></message>
<message><source>It cannot be resampled: {0}</source><translation>リサンプリングできません: {0}</translation></message>
<message><source>clip</source><translation>クリップ</translation></message>
<message><source>A tempo cannot be found in less than {0} s of sound.</source><translation>{0} s 未満のサウンドからはテンポを検出できません。</translation></message>
<message><source>No steady beat can be heard in it.</source><translation>一定の拍を検出できません。</translation></message>
<message><source>Cannot read the file: {0}.</source><translation>ファイルを読み込めません: {0}。</translation></message>
<message><source>The file is larger than the limit of {0} MiB.</source><translation>ファイルが上限の {0} MiB を超えています。</translation></message>
<message><source>Oxygen</source><translation>酸素</translation></message>
<message><source>Nitrogen</source><translation>窒素</translation></message>
<message><source>Carbon dioxide</source><translation>二酸化炭素</translation></message>
<message><source>Volatiles</source><translation>揮発性ガス</translation></message>
<message><source>Pollutant</source><translation>汚染物質</translation></message>
<message><source>Nitrous oxide</source><translation>亜酸化窒素</translation></message>
<message><source>Water</source><translation>水</translation></message>
<message><source>Unknown {0} "{1}".</source><translation>不明な{0}「{1}」です。</translation></message>
<message><source>Unknown {0} "{1}". Did you mean "{2}"?</source><translation>不明な{0}「{1}」です。「{2}」の誤りではありませんか？</translation></message>
<message><source>Air escapes to the outside through this opening in the floor.</source><translation>この床の開口部から空気が外部へ漏れます。</translation></message>
<message><source>Air escapes to the outside here.</source><translation>ここから空気が外部へ漏れます。</translation></message>
<message><source>Air escapes to the outside here, through {0} open faces.</source><translation>ここから、開いた {0} 面を通って空気が外部へ漏れます。</translation></message>
<message><source>Lay floor</source><translation>床を敷く</translation></message>
<message><source>Build a wall</source><translation>壁を建てる</translation></message>
<message><source>This tile starts with other gases than the one beside it.</source><translation>このタイルは、隣のタイルと初期ガスが異なります。</translation></message>
<message><source>This tile starts at {0}, and the one beside it at {1}.</source><translation>初期状態は、このタイルが {0}、隣のタイルが {1} です。</translation></message>
<message><source>No camera sees into this room of {0} tiles.</source><translation>この部屋 ({0} タイル) はどのカメラにも映りません。</translation></message>
<message><source>No camera sees into this room of {0} tiles, in {1}.</source><translation>{1} 内のこの部屋 ({0} タイル) はどのカメラにも映りません。</translation></message>
<message><source>Add cameras</source><translation>カメラを追加</translation></message>
<message><source>No camera sees this door from either side.</source><translation>このドアはどちら側からもカメラに映りません。</translation></message>
<message><source>Add a camera</source><translation>カメラを追加</translation></message>
<message><source>The ambience "{0}" can never trigger: it has no trigger traits, and is not set to tile checks only.</source><translation>環境音「{0}」は発動しません。トリガー特性がなく、「タイル判定のみ」にも設定されていません。</translation></message>
<message><source>The ambience "{0}" can never trigger: none of its required tiles is bare underfloor.</source><translation>環境音「{0}」は発動しません。必須タイルの中に露出した床下がありません。</translation></message>
<message><source>The ambience "{0}" can never trigger: nobody can stand on its required tiles.</source><translation>環境音「{0}」は発動しません。必須タイルの上には誰も立てません。</translation></message>
<message><source>The ambience "{0}" has no clips.</source><translation>環境音「{0}」にクリップがありません。</translation></message>
<message><source>A clip of the ambience "{0}" cannot be played. {1}</source><translation>環境音「{0}」のクリップを再生できません。{1}</translation></message>
<message><source>Remove the clip</source><translation>クリップを削除</translation></message>
<message><source>The ambience "{0}" triggers on no tile of this level.</source><translation>環境音「{0}」は、このレベルのどのタイルでも発動しません。</translation></message>
<message><source>{0} is on this tile {1} times.</source><translation>このタイルに {0} が {1} 個あります。</translation></message>
<message><source>Keep one</source><translation>1 つ残す</translation></message>
<message><source>Another program has moved or removed the {0} that was here. This marker keeps what Bulkhead knew of it.</source><translation>ここにあった {0} は、別のプログラムで移動または削除されました。このマーカーは Bulkhead が持っていた情報を保持しています。</translation></message>
<message><source>Remove it</source><translation>削除</translation></message>
<message><source>{0} cannot act, as "{1}" is not linked.</source><translation>「{1}」がリンクされていないため、{0} は動作できません。</translation></message>
<message><source>{0} acts on "{1}", which is no longer in the level.</source><translation>{0} の対象「{1}」は、もうレベル内にありません。</translation></message>
<message><source>{0} is on no pipe.</source><translation>{0} はパイプに接続されていません。</translation></message>
<message><source>{0} joins nothing.</source><translation>{0} はどこにも接続されていません。</translation></message>
<message><source>{0} has an open end.</source><translation>{0} に開いた端があります。</translation></message>
<message><source>A sound of the score cannot be played. {0}</source><translation>スコアのサウンドを再生できません。{0}</translation></message>
<message><source>It lies past the end of its bar.</source><translation>小節の終わりを越えています。</translation></message>
<message><source>"{0}" in bar {1} of the track "{2}" cannot fire. {3}</source><translation>トラック「{2}」の小節 {1} にある「{0}」は実行できません。{3}</translation></message>
<message><source>The track "{0}" drives an object that is no longer in the level.</source><translation>トラック「{0}」が制御するオブジェクトは、もうレベル内にありません。</translation></message>
<message><source>type</source><translation>タイプ</translation></message>
<message><source>The tileset "{0}" has lost its picture {1}.</source><translation>タイルセット「{0}」の画像 {1} が見つかりません。</translation></message>
<message><source>A property of {0} has no effect. {1}</source><translation>{0} のプロパティに効果のないものがあります。{1}</translation></message>
<message><source>"{0}" cannot be "{1}".</source><translation>「{0}」を「{1}」にはできません。</translation></message>
<message><source>No tile is a wall yet. Pick tiles in the Tilesets panel, and say what they stand for.</source><translation>壁のタイルがまだありません。タイルセットパネルでタイルを選び、意味を指定してください。</translation></message>
<message><source>A tileset cannot be read, so its tiles have no pictures or properties. {0}</source><translation>タイルセットを読み込めないため、そのタイルには画像もプロパティもありません。{0}</translation></message>
<message><source>The template {0} cannot be read.</source><translation>テンプレート {0} を読み込めません。</translation></message>
<message><source>There is no behaviour "{0}".</source><translation>動作「{0}」はありません。</translation></message>
<message><source>"{0}" is given twice.</source><translation>「{0}」が重複して指定されています。</translation></message>
<message><source>A name cannot be empty or start with /.</source><translation>名前を空にしたり、/ で始めたりすることはできません。</translation></message>
<message><source>audio material</source><translation>音響材質</translation></message>
<message><source>mixture</source><translation>混合ガス</translation></message>
<message><source>material</source><translation>材質</translation></message>
<message><source>The shared catalogue cannot be read. {0}</source><translation>共有カタログを読み込めません。{0}</translation></message>
<message><source>size</source><translation>サイズ</translation></message>
<message><source>setting</source><translation>設定</translation></message>
<message><source>meaning</source><translation>意味</translation></message>
<message><source>probe</source><translation>プローブ</translation></message>
<message><source>catalogue</source><translation>カタログ</translation></message>
<message><source>property</source><translation>プロパティ</translation></message>
<message><source>score</source><translation>スコア</translation></message>
<message><source>tile</source><translation>タイル</translation></message>
<message><source>area</source><translation>エリア</translation></message>
<message><source>gas</source><translation>ガス</translation></message>
<message><source>traits</source><translation>特性</translation></message>
<message><source>accepted finding</source><translation>許容した指摘</translation></message>
<message><source>object</source><translation>オブジェクト</translation></message>
<message><source>origin</source><translation>原点</translation></message>
<message><source>an entry such as "a" = (/turf,/area)</source><translation>"a" = (/turf,/area) のような項目</translation></message>
<message><source>another entry or the grid</source><translation>次の項目またはグリッド</translation></message>
<message><source>another block of the grid or the end of the file</source><translation>グリッドの次のブロックまたはファイルの終端</translation></message>
<message><source>a key of letters and its closing quote</source><translation>英字のキーと閉じ引用符</translation></message>
<message><source>A key has 1 to {0} letters.</source><translation>キーは 1～{0} 文字です。</translation></message>
<message><source>The key "{0}" must have {1} letters, as the first has.</source><translation>キー「{0}」は、最初のキーと同じ {1} 文字である必要があります。</translation></message>
<message><source>The key "{0}" is defined twice.</source><translation>キー「{0}」が重複して定義されています。</translation></message>
<message><source>A tile is past the limit of {0} objects.</source><translation>タイルのオブジェクト数が上限の {0} を超えています。</translation></message>
<message><source>, or )</source><translation>「,」または「)」</translation></message>
<message><source>a row of keys or "}</source><translation>キーの行または「"}」</translation></message>
<message><source>This row has {0} letters where {1} are needed.</source><translation>この行は {0} 文字ですが、{1} 文字必要です。</translation></message>
<message><source>The map is past the limit of {0} cells.</source><translation>マップのセル数が上限の {0} を超えています。</translation></message>
<message><source>The key "{0}" is not defined.</source><translation>キー「{0}」は定義されていません。</translation></message>
<message><source>The map is past the limit of {0} objects.</source><translation>マップのオブジェクト数が上限の {0} を超えています。</translation></message>
<message><source>This block overlaps an earlier one.</source><translation>このブロックは前のブロックと重なっています。</translation></message>
<message><source>No block covers ({0},{1},{2}). The file may have been cut off.</source><translation>({0},{1},{2}) を含むブロックがありません。ファイルが途中で切れている可能性があります。</translation></message>
<message><source>a coordinate</source><translation>座標</translation></message>
<message><source>This coordinate is past the limit of {0}.</source><translation>この座標は上限の {0} を超えています。</translation></message>
<message><source>a type path</source><translation>タイプのパス</translation></message>
<message><source>a variable's name or }</source><translation>変数名または「}」</translation></message>
<message><source>; or }</source><translation>「;」または「}」</translation></message>
<message><source>a value</source><translation>値</translation></message>
<message><source>This text has no closing quote.</source><translation>このテキストには閉じ引用符がありません。</translation></message>
<message><source>The file ends where {0} should follow. It may have been cut off.</source><translation>{0}が続くはずの位置でファイルが終わっています。途中で切れている可能性があります。</translation></message>
<message><source>The file has an unresolved merge conflict.</source><translation>ファイルに未解決のマージ競合があります。</translation></message>
<message><source>Expected {0} here.</source><translation>ここには{0}が必要です。</translation></message>
<message><source>the end of the value</source><translation>値の終端</translation></message>
<message><source>A value must be on one line. Write \n for a line break.</source><translation>値は1行にしてください。改行は \n と書きます。</translation></message>
<message><source>{0} is not one value. Give a number, "text", a /path, 'file', list(...) or null.</source><translation>{0} は単一の値ではありません。数値、"text"、/path、'file'、list(...)、null のいずれかを指定してください。</translation></message>
<message><source>A .dmm map can hold at most {0} different tiles.</source><translation>.dmm マップに格納できるタイルは最大 {0} 種類です。</translation></message>
<message><source>The file ends too early. It may have been cut off.</source><translation>ファイルが予期せず終わっています。途中で切れている可能性があります。</translation></message>
<message><source>This is not valid JSON: {0}.</source><translation>有効な JSON ではありません: {0}。</translation></message>
<message><source>This is not valid JSON: {0}</source><translation>有効な JSON ではありません: {0}</translation></message>
<message><source>"{0}" is missing.</source><translation>「{0}」がありません。</translation></message>
<message><source>key</source><translation>キー</translation></message>
<message><source>This text has a letter that is not one byte.</source><translation>このテキストには 1 バイトでない文字が含まれています。</translation></message>
<message><source>a whole number</source><translation>整数</translation></message>
<message><source>Expected a number from {0} to {1} here.</source><translation>ここには {0}～{1} の数値が必要です。</translation></message>
<message><source>Expected a list of {0} here.</source><translation>ここには要素が {0} 個のリストが必要です。</translation></message>
<message><source>Expected up to 16 hexadecimal digits here.</source><translation>ここには 16 桁以内の 16 進数が必要です。</translation></message>
<message><source>true or false</source><translation>true または false</translation></message>
<message><source>text</source><translation>テキスト</translation></message>
<message><source>a number</source><translation>数値</translation></message>
<message><source>A level's name must end in .bulkhead, .dmm, .tmx, .tmj or .json.</source><translation>レベルのファイル名は .bulkhead、.dmm、.tmx、.tmj、.json のいずれかで終わる必要があります。</translation></message>
<message><source>At byte {0}: {1}</source><translation>{0} バイト目: {1}</translation></message>
<message><source>The data ends too early. The file may have been cut off.</source><translation>データが予期せず終わっています。ファイルが途中で切れている可能性があります。</translation></message>
<message><source>A length has more than four bytes.</source><translation>長さの値が 4 バイトを超えています。</translation></message>
<message><source>This is not a MIDI file.</source><translation>MIDI ファイルではありません。</translation></message>
<message><source>There is no MIDI type {0}.</source><translation>MIDI タイプ {0} は存在しません。</translation></message>
<message><source>The file has no unit of time.</source><translation>ファイルに時間単位がありません。</translation></message>
<message><source>This is not a MIDI event.</source><translation>MIDI イベントではありません。</translation></message>
<message><source>The song is past the limit of {0} parts.</source><translation>曲のパート数が上限の {0} を超えています。</translation></message>
<message><source>The song is past the limit of {0} notes.</source><translation>曲のノート数が上限の {0} を超えています。</translation></message>
<message><source>The song is past the limit of {0} bars.</source><translation>曲の小節数が上限の {0} を超えています。</translation></message>
<message><source>The level has only {0} rows.</source><translation>レベルには {0} 行しかありません。</translation></message>
<message><source>This has {0} rows where {1} are needed.</source><translation>{0} 行ありますが、{1} 行必要です。</translation></message>
<message><source>"{0}" must start with a count.</source><translation>「{0}」は個数で始まる必要があります。</translation></message>
<message><source>This row has more than the level's {0} cells.</source><translation>この行はレベルの幅 ({0} セル) を超えています。</translation></message>
<message><source>This row has {0} cells where {1} are needed.</source><translation>この行は {0} セルですが、{1} セル必要です。</translation></message>
<message><source>"{0}" is not in the legend.</source><translation>「{0}」は凡例にありません。</translation></message>
<message><source>The level is past the limit of {0} layers.</source><translation>レベルのレイヤー数が上限の {0} を超えています。</translation></message>
<message><source>Two layers have the id {0}.</source><translation>ID {0} のレイヤーが 2 つあります。</translation></message>
<message><source>A level needs a layer of tiles and a layer of objects.</source><translation>レベルにはタイルレイヤーとオブジェクトレイヤーが必要です。</translation></message>
<message><source>[{0}, {1}] is outside the level.</source><translation>[{0}, {1}] はレベルの範囲外です。</translation></message>
<message><source>There is no layer {0}.</source><translation>レイヤー {0} はありません。</translation></message>
<message><source>Two objects have the id {0}.</source><translation>ID {0} のオブジェクトが 2 つあります。</translation></message>
<message><source>The level is past the limit of {0} objects.</source><translation>レベルのオブジェクト数が上限の {0} を超えています。</translation></message>
<message><source>There is no layer of tiles with the id {0}.</source><translation>ID {0} のタイルレイヤーはありません。</translation></message>
<message><source>A level needs at least one deck.</source><translation>レベルには少なくとも 1 つのデッキが必要です。</translation></message>
<message><source>"{0}" cannot be a key of this map.</source><translation>「{0}」はこのマップのキーにできません。</translation></message>
<message><source>A block needs at least one cell.</source><translation>ブロックには少なくとも 1 つのセルが必要です。</translation></message>
<message><source>The level has only {0} decks.</source><translation>レベルにはデッキが {0} 個しかありません。</translation></message>
<message><source>This is not a Bulkhead level.</source><translation>Bulkhead のレベルではありません。</translation></message>
<message><source>This level has format version {0}, from a newer Bulkhead. This one reads up to version {1}.</source><translation>このレベルは、新しい Bulkhead の形式 (バージョン {0}) です。この Bulkhead で読み込めるのはバージョン {1} までです。</translation></message>
<message><source>This level needs the profile "{0}". Put its file in your profiles folder, or name it with --profile.</source><translation>このレベルにはプロファイル「{0}」が必要です。ファイルを profiles フォルダーに置くか、--profile で指定してください。</translation></message>
<message><source>Two probes are named "{0}".</source><translation>「{0}」という名前のプローブが 2 つあります。</translation></message>
<message><source>Expected a whole number or text here.</source><translation>ここには整数またはテキストが必要です。</translation></message>
<message><source>Expected a type path here.</source><translation>ここにはタイプのパスが必要です。</translation></message>
<message><source>"{0}" cannot be a "{1}": turfs are tiles, and all else is objects.</source><translation>「{0}」を「{1}」にはできません。turf はタイル、それ以外はオブジェクトです。</translation></message>
<message><source>This must come later than the one before it.</source><translation>直前のものより後である必要があります。</translation></message>
<message><source>There is no measure "{0}".</source><translation>小節「{0}」はありません。</translation></message>
<message><source>A pitch is a number from 0 to 127.</source><translation>音高は 0～127 の数値です。</translation></message>
<message><source>Each measure needs a name of its own.</source><translation>小節にはそれぞれ固有の名前が必要です。</translation></message>
<message><source>The map is past the limit of {0} tilesets.</source><translation>マップのタイルセット数が上限の {0} を超えています。</translation></message>
<message><source>Bulkhead opens only orthogonal maps, and this one's orientation is "{0}".</source><translation>Bulkhead で開けるのは直交 (orthogonal) マップのみです。このマップの向きは「{0}」です。</translation></message>
<message><source>a number or text</source><translation>数値またはテキスト</translation></message>
<message><source>This is nested past the limit of {0} levels.</source><translation>入れ子の深さが上限の {0} を超えています。</translation></message>
<message><source>"{0}" is not a kind of layer.</source><translation>「{0}」はレイヤーの種類ではありません。</translation></message>
<message><source>This is not a Tiled {0}.</source><translation>Tiled の {0} ではありません。</translation></message>
<message><source>The map's tilesets have more tiles than Tiled can number.</source><translation>マップのタイルセットのタイル数が、Tiled で採番できる数を超えています。</translation></message>
<message><source>This object's property bulkhead.thing is damaged. {0}</source><translation>このオブジェクトのプロパティ bulkhead.thing が破損しています。{0}</translation></message>
<message><source>The map's layers are past the limit of {0} tiles in all.</source><translation>マップの全レイヤーの合計タイル数が上限の {0} を超えています。</translation></message>
<message><source>The property bulkhead.thing of the tile {0} is damaged. {1}</source><translation>タイル {0} のプロパティ bulkhead.thing が破損しています。{1}</translation></message>
<message><source>No tileset has the tile {0}.</source><translation>タイル {0} はどのタイルセットにもありません。</translation></message>
<message><source>"{0}" must be a whole number from {1} to {2}.</source><translation>「{0}」は {1}～{2} の整数である必要があります。</translation></message>
<message><source>Tiled cannot store control characters.</source><translation>Tiled は制御文字を保存できません。</translation></message>
<message><source>This must be a number.</source><translation>数値である必要があります。</translation></message>
<message><source>This must be a whole number.</source><translation>整数である必要があります。</translation></message>
<message><source>This must be true or false.</source><translation>true または false である必要があります。</translation></message>
<message><source>This must be a colour, such as #ff8800.</source><translation>#ff8800 のような色である必要があります。</translation></message>
<message><source>Tile {0} of this layer is not a whole number.</source><translation>このレイヤーのタイル {0} は整数ではありません。</translation></message>
<message><source>"{0}" is not a compression that Tiled has.</source><translation>「{0}」は Tiled の圧縮形式ではありません。</translation></message>
<message><source>This layer's data is damaged, or does not hold {0} tiles.</source><translation>このレイヤーのデータは破損しているか、タイル数が {0} ではありません。</translation></message>
<message><source>"{0}" is not an encoding that Tiled has.</source><translation>「{0}」は Tiled のエンコード形式ではありません。</translation></message>
<message><source>This layer has more than its {0} tiles.</source><translation>このレイヤーのタイル数が所定の {0} を超えています。</translation></message>
<message><source>This layer has {0} tiles where {1} are needed.</source><translation>このレイヤーは {0} タイルですが、{1} タイル必要です。</translation></message>
<message><source>Tiled cannot store the name of the layer {0}.</source><translation>Tiled はレイヤー {0} の名前を保存できません。</translation></message>
<message><source>This is not valid XML: {0}.</source><translation>有効な XML ではありません: {0}。</translation></message>
<message><source>"{0}" must be a number from {1} to {2}.</source><translation>「{0}」は {1}～{2} の数値である必要があります。</translation></message>
<message><source>Expected names, two numbers, or three whole numbers [x, y, deck] here.</source><translation>ここには名前、2 つの数値、または 3 つの整数 [x, y, デッキ] が必要です。</translation></message>
<message><source>This is not valid TOML. {0}.</source><translation>有効な TOML ではありません。{0}。</translation></message>
<message><source>Expected a number, text, true, false or a list here.</source><translation>ここには数値、テキスト、true、false、またはリストが必要です。</translation></message>
<message><source>"{0}" must be a table.</source><translation>「{0}」はテーブルである必要があります。</translation></message>
<message><source>Write [[{0}]], with two brackets.</source><translation>角かっこを二重にして [[{0}]] と記述してください。</translation></message>
<message><source>Each {0} must be a table.</source><translation>各 {0} はテーブルである必要があります。</translation></message>
<message><source>What files call it.</source><translation>ファイル内で使われる名前です。</translation></message>
<message><source>Label</source><translation>表示名</translation></message>
<message><source>What the editor calls it.</source><translation>エディターに表示される名前です。</translation></message>
<message><source>Its tooltip.</source><translation>ツールチップに表示されます。</translation></message>
<message><source>Colour</source><translation>色</translation></message>
<message><source>As #rrggbb.</source><translation>#rrggbb 形式で指定します。</translation></message>
<message><source>Former names</source><translation>旧名</translation></message>
<message><source>Levels that use one of these get this entry.</source><translation>これらの名前を使っているレベルには、この項目が適用されます。</translation></message>
<message><source>Sprite</source><translation>画像</translation></message>
<message><source>A built-in picture, or an image of your own, which is stored in the catalogue.</source><translation>組み込みの画像、または独自の画像です。独自の画像はカタログに保存されます。</translation></message>
<message><source>Those that each one has.</source><translation>すべてに共通して付くものです。</translation></message>
<message><source>Holds</source><translation>中身</translation></message>
<message><source>Air of its own, none, or that of the outside.</source><translation>固有の空気、空気なし、外部の空気のいずれかです。</translation></message>
<message><source>Air</source><translation>空気</translation></message>
<message><source>Solid</source><translation>固体</translation></message>
<message><source>Outside</source><translation>外部</translation></message>
<message><source>Sealed below</source><translation>下面を密閉</translation></message>
<message><source>Whether it stops air from the deck below.</source><translation>下のデッキからの空気を遮るかどうかです。</translation></message>
<message><source>Starting gas</source><translation>初期ガス</translation></message>
<message><source>The name of a mixture.</source><translation>混合ガスの名前です。</translation></message>
<message><source>Material</source><translation>材質</translation></message>
<message><source>How bodies grip and bounce on it.</source><translation>この上での物体の摩擦と跳ね方を決めます。</translation></message>
<message><source>Bears bodies</source><translation>物体を支持</translation></message>
<message><source>Where it does not, as in space, they drift.</source><translation>宇宙のように支えのない場所では、物体は漂います。</translation></message>
<message><source>See-through</source><translation>透過</translation></message>
<message><source>Cameras see through such a wall, or through such a floor to the next deck.</source><translation>カメラはこの壁の向こうや、この床越しに隣のデッキを見通せます。</translation></message>
<message><source>Underfloor</source><translation>床下</translation></message>
<message><source>Bare plating, with no floor laid on it.</source><translation>床材を敷いていない、露出した下地板です。</translation></message>
<message><source>Group</source><translation>分類</translation></message>
<message><source>Its heading in the palette.</source><translation>パレットでの見出しです。</translation></message>
<message><source>Higher types are drawn over lower ones.</source><translation>値の大きいタイプほど手前に描画されます。</translation></message>
<message><source>Stops air</source><translation>空気を遮断</translation></message>
<message><source>Across its whole cell, or at the face that it faces.</source><translation>セル全体、または向いている面で遮ります。</translation></message>
<message><source>None</source><translation>なし</translation></message>
<message><source>Cell</source><translation>セル</translation></message>
<message><source>Face</source><translation>面</translation></message>
<message><source>Plumbing</source><translation>配管</translation></message>
<message><source>How it joins pipes.</source><translation>パイプとの接続方法です。</translation></message>
<message><source>Pipe</source><translation>パイプ</translation></message>
<message><source>Single</source><translation>単口</translation></message>
<message><source>Tank</source><translation>タンク</translation></message>
<message><source>Inline</source><translation>直列</translation></message>
<message><source>Branch</source><translation>分岐</translation></message>
<message><source>Cross</source><translation>十字</translation></message>
<message><source>Opaque</source><translation>不透明</translation></message>
<message><source>Cameras cannot see past it while it is closed.</source><translation>閉じている間、カメラの視線を遮ります。</translation></message>
<message><source>Covers floor</source><translation>床を覆う</translation></message>
<message><source>The underfloor beneath it does not count as bare.</source><translation>この下の床下は、露出しているとはみなされません。</translation></message>
<message><source>Has a front</source><translation>正面あり</translation></message>
<message><source>Its facing turns when a selection is turned.</source><translation>選択範囲を回転すると、向きも変わります。</translation></message>
<message><source>Holds items</source><translation>収納可能</translation></message>
<message><source>Items can be stored in it, as in a locker or bag.</source><translation>ロッカーやバッグのように、アイテムを収納できます。</translation></message>
<message><source>Stops bodies</source><translation>物体を遮断</translation></message>
<message><source>If it stops air, whether it stops people too.</source><translation>空気を遮る場合に、人も遮るかどうかです。</translation></message>
<message><source>May stack</source><translation>重複可</translation></message>
<message><source>Two alike on one tile are no mistake.</source><translation>1 つのタイルに同じものが 2 つあっても、誤りとみなしません。</translation></message>
<message><source>Mob</source><translation>モブ</translation></message>
<message><source>A living thing, which cameras can track.</source><translation>カメラで追跡できる生き物です。</translation></message>
<message><source>Takes pipes</source><translation>パイプ接続</translation></message>
<message><source>Pipes may end at it, though no gas flows through it.</source><translation>ガスは流れませんが、パイプの終端にできます。</translation></message>
<message><source>Behaviour</source><translation>動作</translation></message>
<message><source>The device that it is in a running world.</source><translation>実行中のワールドで、どの装置として動作するかです。</translation></message>
<message><source>Enabled</source><translation>有効</translation></message>
<message><source>One that is not never plays.</source><translation>無効にすると再生されません。</translation></message>
<message><source>Trigger traits</source><translation>トリガー特性</translation></message>
<message><source>One of these must be near the listener.</source><translation>いずれかがリスナーの近くにある必要があります。</translation></message>
<message><source>Clips</source><translation>クリップ</translation></message>
<message><source>One of these is played, at random.</source><translation>この中から 1 つがランダムに再生されます。</translation></message>
<message><source>Required tiles</source><translation>必須タイル</translation></message>
<message><source>The listener must stand on one of these, if there are any.</source><translation>指定した場合、リスナーがいずれかの上に立っている必要があります。</translation></message>
<message><source>Bare underfloor</source><translation>露出した床下</translation></message>
<message><source>The listener must stand on plating with no window or grille.</source><translation>リスナーが、窓も格子もない下地板の上に立っている必要があります。</translation></message>
<message><source>Main station only</source><translation>ステーション内のみ</translation></message>
<message><source>Not where the trait off_station is.</source><translation>特性 off_station がある場所では再生しません。</translation></message>
<message><source>Tile checks only</source><translation>タイル判定のみ</translation></message>
<message><source>No trait needs to be near.</source><translation>近くに特性がなくても発動します。</translation></message>
<message><source>Priority</source><translation>優先度</translation></message>
<message><source>Of those that trigger, the highest plays at least four times in five.</source><translation>発動したもののうち、最も高いものが 5 回中 4 回以上の割合で再生されます。</translation></message>
<message><source>Friction</source><translation>摩擦</translation></message>
<message><source>A contact has the mean of its two materials'.</source><translation>接触では、2 つの材質の平均値が使われます。</translation></message>
<message><source>Bounce</source><translation>反発</translation></message>
<message><source>The share of its speed that an impact gives back; the mean again.</source><translation>衝突後に戻る速度の割合です。これも平均値が使われます。</translation></message>
<message><source>Sounds like</source><translation>音の種類</translation></message>
<message><source>Its audio material.</source><translation>使用する音響材質です。</translation></message>
<message><source>Impacts</source><translation>衝突音</translation></message>
<message><source>One of these is played, and never the same twice running.</source><translation>この中から 1 つが再生されます。同じ音が続くことはありません。</translation></message>
<message><source>Low impacts</source><translation>低い衝突音</translation></message>
<message><source>These take their place for heavy parts.</source><translation>重いパーツでは、代わりにこちらが使われます。</translation></message>
<message><source>Low below</source><translation>低音の境界</translation></message>
<message><source>The pitch below which the low impacts are played.</source><translation>音高がこれを下回ると、低い衝突音が再生されます。</translation></message>
<message><source>Slide</source><translation>滑り音</translation></message>
<message><source>It loops while a part slides.</source><translation>パーツが滑っている間、ループ再生されます。</translation></message>
<message><source>Roll</source><translation>回転音</translation></message>
<message><source>It loops while a round part rolls.</source><translation>丸いパーツが転がっている間、ループ再生されます。</translation></message>
<message><source>Plain mass</source><translation>基準質量</translation></message>
<message><source>A part of this mass has pitch 1. One 32 times as heavy sounds an octave lower.</source><translation>この質量のパーツの音高が 1 です。32 倍重いと 1 オクターブ低くなります。</translation></message>
<message><source>kg</source><translation>kg</translation></message>
<message><source>Loudness</source><translation>音量</translation></message>
<message><source>Only for</source><translation>対象</translation></message>
<message><source>The object types that have it. With none, every track has.</source><translation>これを持つオブジェクトタイプです。指定しない場合、すべてのトラックで使えます。</translation></message>
<message><source>Sound</source><translation>サウンド</translation></message>
<message><source>Stands in for it when it fires. A parameter named pitch transposes it from note 60, and one named velocity sets its loudness.</source><translation>実行時に代わりに鳴る音です。pitch というパラメーターでノート 60 を基準に移調し、velocity で音量を設定します。</translation></message>
<message><source>Scenarios can call it by this name.</source><translation>シナリオからこの名前で参照できます。</translation></message>
<message><source>Facing</source><translation>向き</translation></message>
<message><source>The way it points. A thin window stands on this side of its cell.</source><translation>向いている方向です。薄型窓はセルのこの側に立ちます。</translation></message>
<message><source>North</source><translation>北</translation></message>
<message><source>East</source><translation>東</translation></message>
<message><source>South</source><translation>南</translation></message>
<message><source>West</source><translation>西</translation></message>
<message><source>The cells that it covers, from its own eastward.</source><translation>自身のセルから東へ占めるセル数です。</translation></message>
<message><source>cells</source><translation>セル</translation></message>
<message><source>Length</source><translation>長さ</translation></message>
<message><source>The cells that it covers, from its own northward.</source><translation>自身のセルから北へ占めるセル数です。</translation></message>
<message><source>Stored items</source><translation>収納アイテム</translation></message>
<message><source>The types of the items inside. Their traits do not count as nearby.</source><translation>中にあるアイテムのタイプです。その特性は、近くにあるとはみなされません。</translation></message>
<message><source>Objects</source><translation>オブジェクト</translation></message>
<message><source>The level's settings</source><translation>レベルの設定</translation></message>
<message><source>A name cannot be empty, or have a slash, colon or comma.</source><translation>名前を空にしたり、スラッシュ、コロン、カンマを含めたりすることはできません。</translation></message>
<message><source>The name "{0}" is taken.</source><translation>名前「{0}」はすでに使われています。</translation></message>
<message><source>The tile "{0}"</source><translation>タイル「{0}」</translation></message>
<message><source>The track "{0}"</source><translation>トラック「{0}」</translation></message>
<message><source>Mixture</source><translation>混合ガス</translation></message>
<message><source>Trait</source><translation>特性</translation></message>
<message><source>Tile kind</source><translation>タイル種別</translation></message>
<message><source>Object type</source><translation>オブジェクトタイプ</translation></message>
<message><source>Ambience config</source><translation>環境音設定</translation></message>
<message><source>Game action</source><translation>ゲームアクション</translation></message>
<message><source>Audio material</source><translation>音響材質</translation></message>
<message><source>[{0}] is outside the level, which runs from [{1}] to [{2}].</source><translation>[{0}] はレベルの範囲 ([{1}]～[{2}]) の外です。</translation></message>
<message><source>Pipe layer</source><translation>配管レイヤー</translation></message>
<message><source>Runs on different layers cross. Layer 0 joins all layers.</source><translation>レイヤーが異なる配管は、つながらずに交差します。レイヤー 0 はすべてのレイヤーとつながります。</translation></message>
<message><source>Colours</source><translation>色</translation></message>
<message><source>Two pipes join if they share a colour, or either has none.</source><translation>共通の色があるか、どちらかに色がなければ、2 本のパイプはつながります。</translation></message>
<message><source>Shape</source><translation>形状</translation></message>
<message><source>The sides on which it joins. A bend turns clockwise from its facing; a tee lacks that side; a riser also joins risers above and below.</source><translation>接続する側を決めます。エルボは向きから時計回りに曲がり、T 字はその向きの側を欠き、立管は上下の立管にもつながります。</translation></message>
<message><source>Any</source><translation>任意</translation></message>
<message><source>Straight</source><translation>直管</translation></message>
<message><source>Bend</source><translation>エルボ</translation></message>
<message><source>Tee</source><translation>T 字</translation></message>
<message><source>End</source><translation>終端</translation></message>
<message><source>Riser</source><translation>立管</translation></message>
<message><source>Flipped</source><translation>反転</translation></message>
<message><source>Puts the side port on its left, not its right.</source><translation>側面ポートを右ではなく左に配置します。</translation></message>
<message><source>Bursts at</source><translation>破裂圧</translation></message>
<message><source>The difference from its cell that bursts it; 0 for none.</source><translation>破裂するときのセルとの圧力差です。0 では破裂しません。</translation></message>
<message><source>kPa</source><translation>kPa</translation></message>
<message><source>Burst</source><translation>破裂</translation></message>
<message><source>A burst pipe is open to its cell.</source><translation>破裂したパイプは、そのセルに開放されます。</translation></message>
<message><source>Volume</source><translation>容積</translation></message>
<message><source>What it adds to its network.</source><translation>ネットワークに加わる容積です。</translation></message>
<message><source>L</source><translation>L</translation></message>
<message><source>Contents</source><translation>内容物</translation></message>
<message><source>The mixture that it starts with.</source><translation>開始時に入っている混合ガスです。</translation></message>
<message><source>Filled to</source><translation>充填圧</translation></message>
<message><source>Its pressure at the start, before it fills its pipes.</source><translation>開始時、パイプを満たす前の圧力です。</translation></message>
<message><source>A level needs at least one cell.</source><translation>レベルには少なくとも 1 つのセルが必要です。</translation></message>
<message><source>{0} x {1} x {2} cells is past the limit of {3} a side, {4} decks and {5} cells in all.</source><translation>{0} x {1} x {2} セルは上限 (1 辺 {3}、デッキ数 {4}、合計 {5} セル) を超えています。</translation></message>
<message><source>The level's title.</source><translation>レベルのタイトルです。</translation></message>
<message><source>Mixing rule</source><translation>混合ルール</translation></message>
<message><source>How neighbouring cells share gas.</source><translation>隣接するセル間でガスを分配する方法です。</translation></message>
<message><source>Interpolated</source><translation>補間</translation></message>
<message><source>Legacy</source><translation>旧方式</translation></message>
<message><source>Gated</source><translation>ゲート</translation></message>
<message><source>Capped</source><translation>上限付き</translation></message>
<message><source>The mixture that surrounds the station.</source><translation>ステーションを取り巻く混合ガスです。</translation></message>
<message><source>Ambience every</source><translation>環境音の間隔</translation></message>
<message><source>How often the listener's surroundings are checked.</source><translation>リスナーの周囲を判定する間隔です。</translation></message>
<message><source>Trait radius</source><translation>特性の半径</translation></message>
<message><source>How near a trait must be to count, through walls too.</source><translation>特性が有効になる距離です。壁越しでも有効です。</translation></message>
<message><source>Camera buffer</source><translation>カメラ待機時間</translation></message>
<message><source>How long a watched chunk waits after a change before it updates.</source><translation>監視中のチャンクが、変更後に更新されるまでの待ち時間です。</translation></message>
<message><source>Slides and rolls</source><translation>滑り音と回転音</translation></message>
<message><source>Without them, only impacts sound.</source><translation>オフにすると、衝突音のみ鳴ります。</translation></message>
<message><source>Take over voices</source><translation>ボイスを横取り</translation></message>
<message><source>When all voices are in use, a new sound takes the quietest. Otherwise it is dropped.</source><translation>全ボイスが使用中のとき、新しい音が最も小さい音と入れ替わります。オフの場合、新しい音は破棄されます。</translation></message>
<message><source>Tiles</source><translation>タイル</translation></message>
<message><source>Image</source><translation>画像</translation></message>
<message><source>profile</source><translation>プロファイル</translation></message>
<message><source>Room</source><translation>部屋</translation></message>
<message><source>Area</source><translation>エリア</translation></message>
<message><source>Ledger</source><translation>収支</translation></message>
<message><source>The track's object is no longer in the level.</source><translation>トラックのオブジェクトは、もうレベル内にありません。</translation></message>
<message><source>The track's target has no action "{0}".</source><translation>トラックの対象にアクション「{0}」はありません。</translation></message>
<message><source>"{0}" is outside the level.</source><translation>「{0}」はレベルの範囲外です。</translation></message>
<message><source>The amount in one cell of 8,000 L.</source><translation>8,000 L のセル 1 つあたりの量です。</translation></message>
<message><source>mol</source><translation>mol</translation></message>
<message><source>Temperature</source><translation>温度</translation></message>
<message><source>K</source><translation>K</translation></message>
<message><source>"{0}" must be true or false.</source><translation>「{0}」は true または false である必要があります。</translation></message>
<message><source>"{0}" must be a whole number.</source><translation>「{0}」は整数である必要があります。</translation></message>
<message><source>"{0}" must be a number.</source><translation>「{0}」は数値である必要があります。</translation></message>
<message><source>"{0}" must be text in quotes.</source><translation>「{0}」は引用符で囲んだテキストである必要があります。</translation></message>
<message><source>"{0}" must be two numbers, [x, y].</source><translation>「{0}」は 2 つの数値 [x, y] である必要があります。</translation></message>
<message><source>"{0}" must be three whole numbers, [x, y, deck].</source><translation>「{0}」は 3 つの整数 [x, y, デッキ] である必要があります。</translation></message>
<message><source>"{0}" must be an object's id.</source><translation>「{0}」はオブジェクトの ID である必要があります。</translation></message>
<message><source>"{0}" must be a list of names.</source><translation>「{0}」は名前のリストである必要があります。</translation></message>
<message><source>"{0}" must be a finite number.</source><translation>「{0}」は有限の数値である必要があります。</translation></message>
<message><source>"{0}" must be at least {1}, not {2}.</source><translation>「{0}」は {1} 以上である必要があります (指定値: {2})。</translation></message>
<message><source>"{0}" must be at most {1}, not {2}.</source><translation>「{0}」は {1} 以下である必要があります (指定値: {2})。</translation></message>
<message><source>"{0}" must be one of {1}; not "{2}".</source><translation>「{0}」は {1} のいずれかである必要があります (指定値:「{2}」)。</translation></message>
<message><source>No area named "{0}" holds air.</source><translation>「{0}」という名前で空気を保持するエリアはありません。</translation></message>
<message><source>There is no pipe there.</source><translation>そこにパイプはありません。</translation></message>
<message><source>That tile is a wall, with no air to measure.</source><translation>そのタイルは壁のため、測定できる空気がありません。</translation></message>
<message><source>That tile is outside, where nothing ever changes.</source><translation>そのタイルは外部のため、何も変化しません。</translation></message>
<message><source>Pressure</source><translation>圧力</translation></message>
<message><source>Gas</source><translation>ガス</translation></message>
<message><source>Energy</source><translation>エネルギー</translation></message>
<message><source>Net flow in</source><translation>正味流入量</translation></message>
<message><source>Strongest wind</source><translation>最大の風</translation></message>
<message><source>Seen by cameras</source><translation>カメラで視認</translation></message>
<message><source>Raw contacts</source><translation>未処理の接触</translation></message>
<message><source>Kept contacts</source><translation>保持した接触</translation></message>
<message><source>Merged contacts</source><translation>統合した接触</translation></message>
<message><source>Bodies awake</source><translation>活動中の物体</translation></message>
<message><source>Bullets</source><translation>弾</translation></message>
<message><source>Hits</source><translation>命中</translation></message>
<message><source>Air blocks awake</source><translation>活動中の空気ブロック</translation></message>
<message><source>Voices in use</source><translation>使用中のボイス</translation></message>
<message><source>Sounds dropped</source><translation>破棄した音</translation></message>
<message><source>Camera chunk updates</source><translation>カメラチャンク更新</translation></message>
<message><source>Time in air</source><translation>空気の処理時間</translation></message>
<message><source>Time in bodies</source><translation>物体の処理時間</translation></message>
<message><source>Time in patterns</source><translation>パターンの処理時間</translation></message>
<message><source>Time in ambience</source><translation>環境音の処理時間</translation></message>
<message><source>Time in cameras</source><translation>カメラの処理時間</translation></message>
<message><source> from {0} s</source><translation>、{0} s 以降</translation></message>
<message><source>{0} by {1} s</source><translation>{0}、{1} s までに</translation></message>
<message><source>{0} until {1} s</source><translation>{0}、{1} s まで</translation></message>
<message><source> on [{0}]</source><translation> [{0}]</translation></message>
<message><source>{0} always</source><translation>常に {0}</translation></message>
<message><source>{0}{1}: {2} at {3} s{4}</source><translation>{0}{1}: {3} s で {2}{4}</translation></message>
<message><source>one at {0} s{1}</source><translation>{0} s に発生{1}</translation></message>
<message><source>none{0}</source><translation>なし{0}</translation></message>
<message><source>no {0}</source><translation>{0} なし</translation></message>
<message><source>"{0}" waited in vain for {1}</source><translation>「{0}」は {1} を待ちましたが、成立しませんでした</translation></message>
<message><source>The run was stopped.</source><translation>実行は停止されました。</translation></message>
<message><source>This event falls due at {0} s, too late for the scenario's end at {1} s.</source><translation>このイベントの予定時刻 {0} s は、シナリオの終了時刻 {1} s に間に合いません。</translation></message>
<message><source>{0} s is past the scenario's end at {1} s.</source><translation>{0} s はシナリオの終了時刻 {1} s を過ぎています。</translation></message>
<message><source>A probe needs one of "cell", "room", "area", "pipe" and "ledger".</source><translation>プローブには "cell"、"room"、"area"、"pipe"、"ledger" のいずれかが必要です。</translation></message>
<message><source>An event needs an "action" in quotes.</source><translation>イベントには引用符で囲んだ "action" が必要です。</translation></message>
<message><source>action</source><translation>アクション</translation></message>
<message><source>"{0}" is a tile: use the action "set_tile".</source><translation>「{0}」はタイルです。アクション "set_tile" を使用してください。</translation></message>
<message><source>"{0}" needs one of "at", "object" and "id".</source><translation>「{0}」には "at"、"object"、"id" のいずれかが必要です。</translation></message>
<message><source>"{0}" is of the whole station, so it takes no probe.</source><translation>「{0}」はステーション全体の値のため、プローブは指定できません。</translation></message>
<message><source>The ledger has only "moles", "energy_j" and "flow_mol_s".</source><translation>収支にあるのは "moles"、"energy_j"、"flow_mol_s" のみです。</translation></message>
<message><source>A pipe has no "{0}".</source><translation>パイプに「{0}」はありません。</translation></message>
<message><source>An expectation needs "below" or "above".</source><translation>期待条件には "below" または "above" が必要です。</translation></message>
<message><source>event</source><translation>イベント</translation></message>
<message><source>An expectation needs either "by" or "always = true".</source><translation>期待条件には "by" か "always = true" のどちらかが必要です。</translation></message>
<message><source>This expectation ends with "{0}", not "{1}".</source><translation>この期待条件の終了は、「{1}」ではなく「{0}」で指定します。</translation></message>
<message><source>No air tick lies from {0} s to {1} s, so nothing could be judged.</source><translation>{0} s から {1} s の間に空気のティックがないため、判定できません。</translation></message>
<message><source>This is a level. A scenario is a .toml file that names one.</source><translation>これはレベルです。シナリオは、レベルを指定する .toml ファイルです。</translation></message>
<message><source>13,440 to a quarter note.</source><translation>4 分音符 1 つが 13,440 です。</translation></message>
<message><source>Tracks of one group are muted and folded together.</source><translation>同じグループのトラックは、まとめてミュートや折りたたみができます。</translation></message>
<message><source>The object that it drives. With none, the station.</source><translation>制御するオブジェクトです。指定しない場合はステーションになります。</translation></message>
<message><source>A later import finds the track by this.</source><translation>再インポート時に、これでトラックを識別します。</translation></message>
<message><source>Tempo</source><translation>テンポ</translation></message>
<message><source>Quarter notes a minute.</source><translation>1 分あたりの 4 分音符の数です。</translation></message>
<message><source>BPM</source><translation>BPM</translation></message>
<message><source>Beats a bar</source><translation>小節の拍数</translation></message>
<message><source>Beat</source><translation>拍</translation></message>
<message><source>4 for a quarter note, 8 for an eighth.</source><translation>4 分音符なら 4、8 分音符なら 8 です。</translation></message>
<message><source>A meter's lower number must be 1, 2, 4, 8, 16, 32, 64 or 128, not {0}.</source><translation>拍子の分母は 1、2、4、8、16、32、64、128 のいずれかである必要があります (指定値: {0})。</translation></message>
<message><source>A sound file, by its path from the level.</source><translation>サウンドファイルを、レベルからの相対パスで指定します。</translation></message>
<message><source>First beat</source><translation>最初の拍</translation></message>
<message><source>The time of the first beat.</source><translation>最初の拍の時刻です。</translation></message>
<message><source>A score can have at most {0} tracks, {1} bars and {2} actions.</source><translation>スコアの上限は {0} トラック、{1} 小節、{2} アクションです。</translation></message>
<message><source>Measure</source><translation>小節</translation></message>
<message><source>Action</source><translation>アクション</translation></message>
<message><source>Break</source><translation>破損</translation></message>
<message><source>Ignite</source><translation>着火</translation></message>
<message><source>Firelock</source><translation>防火扉</translation></message>
<message><source>Ambience</source><translation>環境音</translation></message>
<message><source>Hit</source><translation>ヒット</translation></message>
<message><source>Impact</source><translation>衝突</translation></message>
<message><source>Inner door</source><translation>内側ドア</translation></message>
<message><source>The door to the station.</source><translation>ステーション側のドアです。</translation></message>
<message><source>Outer door</source><translation>外側ドア</translation></message>
<message><source>The door to the outside.</source><translation>外部側のドアです。</translation></message>
<message><source>Inner vent</source><translation>内側ベント</translation></message>
<message><source>A vent in the chamber, on a pipe that stores the station's air.</source><translation>ステーションの空気を蓄えるパイプにつながる、気密室内のベントです。</translation></message>
<message><source>Outer vent</source><translation>外側ベント</translation></message>
<message><source>A vent in the chamber for the outside's air. Not needed in space.</source><translation>外部の空気用の、気密室内のベントです。宇宙では不要です。</translation></message>
<message><source>Empty below</source><translation>排気完了圧</translation></message>
<message><source>The chamber's pressure at which it stops pumping out.</source><translation>排気を止めるときの気密室の圧力です。</translation></message>
<message><source>Phase</source><translation>段階</translation></message>
<message><source>Idle</source><translation>待機</translation></message>
<message><source>Emptying</source><translation>排気中</translation></message>
<message><source>Filling</source><translation>給気中</translation></message>
<message><source>Not linked</source><translation>未リンク</translation></message>
<message><source>Opens to</source><translation>開放先</translation></message>
<message><source>Inside</source><translation>内部</translation></message>
<message><source>Chamber</source><translation>気密室</translation></message>
<message><source>Holds air from</source><translation>空気の供給元</translation></message>
<message><source>In this phase</source><translation>段階の経過</translation></message>
<message><source>ticks</source><translation>ティック</translation></message>
<message><source>Cycle</source><translation>切替</translation></message>
<message><source>Cycles an airlock to its other side.</source><translation>エアロックを反対側へ切り替えます。</translation></message>
<message><source>Cycle in</source><translation>内側へ</translation></message>
<message><source>Cycles an airlock to the station.</source><translation>エアロックをステーション側へ切り替えます。</translation></message>
<message><source>Cycle out</source><translation>外側へ</translation></message>
<message><source>Cycles an airlock to the outside.</source><translation>エアロックを外部側へ切り替えます。</translation></message>
<message><source>The airlock controller must be linked to two doors and a vent.</source><translation>エアロック制御盤には、2 つのドアと 1 つのベントをリンクする必要があります。</translation></message>
<message><source>Difference</source><translation>圧力差</translation></message>
<message><source>Is open</source><translation>開いている</translation></message>
<message><source>Air passes an open door.</source><translation>開いたドアは空気を通します。</translation></message>
<message><source>Open</source><translation>開く</translation></message>
<message><source>Opens a door.</source><translation>ドアを開きます。</translation></message>
<message><source>Close</source><translation>閉じる</translation></message>
<message><source>Closes a door.</source><translation>ドアを閉じます。</translation></message>
<message><source>Toggle</source><translation>開閉</translation></message>
<message><source>Opens a closed door, or closes an open one.</source><translation>閉じたドアを開くか、開いたドアを閉じます。</translation></message>
<message><source>Closes in</source><translation>閉じるまで</translation></message>
<message><source>Let through</source><translation>通す</translation></message>
<message><source>Opens a door, which closes again when nobody is in it.</source><translation>ドアを開きます。誰もいなくなると再び閉じます。</translation></message>
<message><source>Closes at</source><translation>閉鎖圧</translation></message>
<message><source>The difference across it that shuts it; 0 for none. It opens again below a fifth of this.</source><translation>閉じるときの両側の圧力差です。0 では閉じません。この 5 分の 1 を下回ると再び開きます。</translation></message>
<message><source>Tripped</source><translation>作動済み</translation></message>
<message><source>Breaks at</source><translation>破壊圧</translation></message>
<message><source>The difference across it that breaks it; 0 for none. So does a blow of 2.5 N s for each kPa.</source><translation>割れるときの両側の圧力差です。0 では割れません。1 kPa あたり 2.5 N s の衝撃でも割れます。</translation></message>
<message><source>Shatter</source><translation>割る</translation></message>
<message><source>Breaks a window.</source><translation>窓を割ります。</translation></message>
<message><source>Range</source><translation>範囲</translation></message>
<message><source>It sees a square that reaches this far, all round.</source><translation>全方向にこの距離まで広がる正方形の範囲を見渡します。</translation></message>
<message><source>Networks</source><translation>ネットワーク</translation></message>
<message><source>A viewer on one of these may use it.</source><translation>いずれかに属する閲覧者が使用できます。</translation></message>
<message><source>X-ray</source><translation>X 線</translation></message>
<message><source>It sees through walls.</source><translation>壁を透視します。</translation></message>
<message><source>Easing</source><translation>緩急</translation></message>
<message><source>Smooth</source><translation>滑らか</translation></message>
<message><source>Linear</source><translation>線形</translation></message>
<message><source>In</source><translation>加速</translation></message>
<message><source>Out</source><translation>減速</translation></message>
<message><source>Overshoot</source><translation>行き過ぎ</translation></message>
<message><source>Present</source><translation>出現中</translation></message>
<message><source>One that is not waits for Spawn.</source><translation>オフの場合、「出現」を待ちます。</translation></message>
<message><source>Size</source><translation>サイズ</translation></message>
<message><source>To</source><translation>宛先</translation></message>
<message><source>By</source><translation>変位</translation></message>
<message><source>Eastward and southward.</source><translation>東向きと南向きの量です。</translation></message>
<message><source>Rate</source><translation>レート</translation></message>
<message><source>Clockwise.</source><translation>時計回りです。</translation></message>
<message><source>°/s</source><translation>°/s</translation></message>
<message><source>Heading</source><translation>方位</translation></message>
<message><source>Clockwise from north.</source><translation>北から時計回りです。</translation></message>
<message><source>Spawn</source><translation>出現</translation></message>
<message><source>Makes it appear on a tile.</source><translation>タイル上に出現させます。</translation></message>
<message><source>Despawn</source><translation>消滅</translation></message>
<message><source>Makes it go.</source><translation>消滅させます。</translation></message>
<message><source>Move to</source><translation>絶対移動</translation></message>
<message><source>Flies to a tile, over any walls.</source><translation>壁を越えてタイルまで飛びます。</translation></message>
<message><source>Move by</source><translation>相対移動</translation></message>
<message><source>Flies on from where its last move ends.</source><translation>前回の移動の終点から続けて飛びます。</translation></message>
<message><source>Spin</source><translation>自転</translation></message>
<message><source>Turns until it is told to spin at 0.</source><translation>0 を指定されるまで回転し続けます。</translation></message>
<message><source>Turn to</source><translation>向きを変える</translation></message>
<message><source>Points it.</source><translation>向きを設定します。</translation></message>
<message><source>Flare</source><translation>閃光</translation></message>
<message><source>Flashes, and fades.</source><translation>強く光ってから消えていきます。</translation></message>
<message><source>Fire like</source><translation>模倣発射</translation></message>
<message><source>Fires as an emitter is set up to.</source><translation>エミッターの設定どおりに発射します。</translation></message>
<message><source>Emitter</source><translation>エミッター</translation></message>
<message><source>Seconds</source><translation>秒数</translation></message>
<message><source>Pattern</source><translation>パターン</translation></message>
<message><source>What Fire fires.</source><translation>「発射」で撃つ内容です。</translation></message>
<message><source>Ring</source><translation>円形</translation></message>
<message><source>Fan</source><translation>扇形</translation></message>
<message><source>Spiral</source><translation>渦巻</translation></message>
<message><source>Aimed</source><translation>狙い撃ち</translation></message>
<message><source>Stepwise</source><translation>順次</translation></message>
<message><source>Count</source><translation>個数</translation></message>
<message><source>The bullets of a ring or fan; the arms of a spiral.</source><translation>円形や扇形では弾の数、渦巻では腕の数です。</translation></message>
<message><source>Spread</source><translation>広がり</translation></message>
<message><source>Of a fan, from its first bullet to its last.</source><translation>扇形の最初の弾から最後の弾までの角度です。</translation></message>
<message><source>Turn</source><translation>回転</translation></message>
<message><source>Of a spiral, from one shot to the next.</source><translation>渦巻で、1 回の発射ごとに回る角度です。</translation></message>
<message><source>Speed</source><translation>速度</translation></message>
<message><source>tiles/s</source><translation>タイル/s</translation></message>
<message><source>Acceleration</source><translation>加速度</translation></message>
<message><source>Below zero, bullets slow and come back.</source><translation>負の値では、弾は減速して戻ってきます。</translation></message>
<message><source>tiles/s²</source><translation>タイル/s²</translation></message>
<message><source>Curve</source><translation>カーブ</translation></message>
<message><source>How fast bullets turn clockwise.</source><translation>弾が時計回りに曲がる速さです。</translation></message>
<message><source>Lifetime</source><translation>寿命</translation></message>
<message><source>Of each shot.</source><translation>発射ごとに鳴る音です。</translation></message>
<message><source>Shot</source><translation>ショット</translation></message>
<message><source>Zap</source><translation>ザップ</translation></message>
<message><source>Kick</source><translation>キック</translation></message>
<message><source>Snare</source><translation>スネア</translation></message>
<message><source>Hat</source><translation>ハット</translation></message>
<message><source>Shots</source><translation>発射数</translation></message>
<message><source>Aim</source><translation>照準</translation></message>
<message><source>Clockwise from the way it faces.</source><translation>向いている方向から時計回りです。</translation></message>
<message><source>Set aim</source><translation>照準設定</translation></message>
<message><source>Turns it.</source><translation>向きを変えます。</translation></message>
<message><source>Fire</source><translation>発射</translation></message>
<message><source>Fires as it is set up.</source><translation>設定どおりに発射します。</translation></message>
<message><source>Fires all round.</source><translation>全方向に発射します。</translation></message>
<message><source>Fires the way it points.</source><translation>向いている方向に発射します。</translation></message>
<message><source>Fires a ring that is turned further at each shot.</source><translation>発射のたびに回転していく円形の弾を撃ちます。</translation></message>
<message><source>Fires a fan at the listener.</source><translation>リスナーに向けて扇形に発射します。</translation></message>
<message><source>Fires the next bullet of a fan.</source><translation>扇形の次の 1 発を発射します。</translation></message>
<message><source>Set colour</source><translation>色を設定</translation></message>
<message><source>Of its later bullets.</source><translation>以降の弾に適用されます。</translation></message>
<message><source>Set flight</source><translation>弾道を設定</translation></message>
<message><source>kJ a tick</source><translation>kJ/ティック</translation></message>
<message><source>Target</source><translation>目標</translation></message>
<message><source>It stops at this temperature.</source><translation>この温度で停止します。</translation></message>
<message><source>Duty</source><translation>役割</translation></message>
<message><source>Whether it adds heat or takes it away.</source><translation>熱を加えるか、奪うかを指定します。</translation></message>
<message><source>Heat</source><translation>加熱</translation></message>
<message><source>Cool</source><translation>冷却</translation></message>
<message><source>Power</source><translation>出力</translation></message>
<message><source>The most heat that it moves.</source><translation>移動できる熱量の上限です。</translation></message>
<message><source>kW</source><translation>kW</translation></message>
<message><source>Set target</source><translation>目標を設定</translation></message>
<message><source>Sets a heater's or cooler's target.</source><translation>ヒーターやクーラーの目標を設定します。</translation></message>
<message><source>Size (NTU)</source><translation>規模 (NTU)</translation></message>
<message><source>Matched flows reclaim NTU / (1 + NTU) of the heat.</source><translation>流量が等しい場合、熱の NTU / (1 + NTU) を回収します。</translation></message>
<message><source>Exchanged</source><translation>交換量</translation></message>
<message><source>Flash</source><translation>発光</translation></message>
<message><source>Glows in a colour, and fades.</source><translation>指定した色で光り、消えていきます。</translation></message>
<message><source>On</source><translation>オン</translation></message>
<message><source>While it is off, it does nothing.</source><translation>オフの間は何もしません。</translation></message>
<message><source>Switch on</source><translation>オンにする</translation></message>
<message><source>Switches it on.</source><translation>電源を入れます。</translation></message>
<message><source>Switch off</source><translation>オフにする</translation></message>
<message><source>Switches it off.</source><translation>電源を切ります。</translation></message>
<message><source>Flow</source><translation>流量</translation></message>
<message><source>mol a tick</source><translation>mol/ティック</translation></message>
<message><source>The volume that it takes from its inlet each tick.</source><translation>1 ティックごとに入口から取り込む体積です。</translation></message>
<message><source>Direction</source><translation>方向</translation></message>
<message><source>Up</source><translation>上</translation></message>
<message><source>Down</source><translation>下</translation></message>
<message><source>m</source><translation>m</translation></message>
<message><source>A crate is six panels, and a cart a bed on four wheels.</source><translation>木箱は 6 枚の板、カートは荷台と 4 つの車輪でできています。</translation></message>
<message><source>Box</source><translation>箱</translation></message>
<message><source>Cylinder</source><translation>円柱</translation></message>
<message><source>Ball</source><translation>ボール</translation></message>
<message><source>Crate</source><translation>木箱</translation></message>
<message><source>Cart</source><translation>カート</translation></message>
<message><source>Across the way it faces. The diameter of a cylinder or ball.</source><translation>向きに直交する寸法です。円柱やボールでは直径です。</translation></message>
<message><source>Along the way it faces.</source><translation>向きに沿った寸法です。</translation></message>
<message><source>For a cylinder, along its axis.</source><translation>円柱では軸方向の寸法です。</translation></message>
<message><source>Lying</source><translation>横倒し</translation></message>
<message><source>On its side, so that a cylinder rolls the way it faces.</source><translation>横に倒し、円柱が向いている方向へ転がるようにします。</translation></message>
<message><source>Mass</source><translation>質量</translation></message>
<message><source>Shift</source><translation>ずれ</translation></message>
<message><source>From the middle of its tile: to its left, and ahead.</source><translation>タイルの中心から、左方向と前方向への距離です。</translation></message>
<message><source>Elevation</source><translation>高度</translation></message>
<message><source>Of its underside. With nothing to hold it up, it falls.</source><translation>底面の高さです。支えがなければ落下します。</translation></message>
<message><source>Construction</source><translation>構造物</translation></message>
<message><source>Parts that touch and have the same name here are attached. With none, it is loose.</source><translation>ここの名前が同じで、接しているパーツ同士は接合されます。名前がなければ単独のパーツになります。</translation></message>
<message><source>Joint</source><translation>継手</translation></message>
<message><source>On an axle, it turns about its own axis.</source><translation>車軸の場合、自身の軸を中心に回転します。</translation></message>
<message><source>Rigid</source><translation>固定</translation></message>
<message><source>Axle</source><translation>車軸</translation></message>
<message><source>Strength</source><translation>強度</translation></message>
<message><source>The damage that breaks one of its attachments.</source><translation>接合部の 1 つが壊れるダメージ量です。</translation></message>
<message><source>N s</source><translation>N s</translation></message>
<message><source>Anchored</source><translation>据え付け</translation></message>
<message><source>It is only scenery, and is not simulated.</source><translation>単なる装飾として扱い、シミュレートしません。</translation></message>
<message><source>m/s</source><translation>m/s</translation></message>
<message><source>Upward</source><translation>上向き</translation></message>
<message><source>Within</source><translation>タイル内</translation></message>
<message><source>From the middle of that tile.</source><translation>そのタイルの中心からの位置です。</translation></message>
<message><source>Push</source><translation>押す</translation></message>
<message><source>Adds to its speed.</source><translation>速度を加えます。</translation></message>
<message><source>Pull</source><translation>引く</translation></message>
<message><source>Drags it towards a tile until it is let go.</source><translation>放すまでタイルに向けて引き寄せます。</translation></message>
<message><source>Let go</source><translation>放す</translation></message>
<message><source>Ends a pull.</source><translation>引くのをやめます。</translation></message>
<message><source>Sets the pressure that a regulator or mixer keeps.</source><translation>調整器やミキサーが保つ圧力を設定します。</translation></message>
<message><source>Limit</source><translation>上限</translation></message>
<message><source>It stalls at this pressure in its outlet. The default bursts pipes.</source><translation>出口がこの圧力に達すると停止します。既定値ではパイプが破裂します。</translation></message>
<message><source>Set rate</source><translation>レート設定</translation></message>
<message><source>Sets a volume pump's rate.</source><translation>容積ポンプのレートを設定します。</translation></message>
<message><source>The pressure that it keeps.</source><translation>維持する圧力です。</translation></message>
<message><source>Keeps</source><translation>維持側</translation></message>
<message><source>It fills its outlet up to the target, or drains its inlet down to it.</source><translation>出口を目標まで充填するか、入口を目標まで排出します。</translation></message>
<message><source>Outlet</source><translation>出口</translation></message>
<message><source>Inlet</source><translation>入口</translation></message>
<message><source>The gas that leaves by its side. The rest goes straight on.</source><translation>側面から出すガスです。残りは直進します。</translation></message>
<message><source>It fills neither outlet further than this.</source><translation>どちらの出口も、これを超えて充填しません。</translation></message>
<message><source>Set gas</source><translation>ガス設定</translation></message>
<message><source>Chooses the gas that a filter takes out.</source><translation>フィルターで取り除くガスを選びます。</translation></message>
<message><source>From side</source><translation>側面比率</translation></message>
<message><source>The share of the moles that comes from its side inlet.</source><translation>側面の入口から入るモル数の割合です。</translation></message>
<message><source>It fills its outlet up to this.</source><translation>出口をこの値まで充填します。</translation></message>
<message><source>Set ratio</source><translation>比率を設定</translation></message>
<message><source>Sets a mixer's ratio.</source><translation>ミキサーの比率を設定します。</translation></message>
<message><source>Exhaust</source><translation>排気先</translation></message>
<message><source>Its other end: its pipe, or overboard.</source><translation>もう一方の端です。パイプまたは船外を指定します。</translation></message>
<message><source>Each tick it moves as much gas as gives one cell this pressure.</source><translation>1 ティックごとに、1 セルをこの圧力にする量のガスを移動します。</translation></message>
<message><source>Pipe limit</source><translation>パイプ上限</translation></message>
<message><source>It fills its pipe no further than this.</source><translation>これを超えてパイプを充填しません。</translation></message>
<message><source>Mode</source><translation>モード</translation></message>
<message><source>Inward takes gas from the room. Outward fills the room.</source><translation>「吸気」は部屋からガスを取り込み、「給気」は部屋を満たします。</translation></message>
<message><source>Inward</source><translation>吸気</translation></message>
<message><source>Outward</source><translation>給気</translation></message>
<message><source>Room limit</source><translation>室内上限</translation></message>
<message><source>It fills its cell no further than this.</source><translation>これを超えてセルを充填しません。</translation></message>
<message><source>Reach</source><translation>範囲</translation></message>
<message><source>It draws from the cells within this many steps.</source><translation>この歩数以内のセルから吸い込みます。</translation></message>
<message><source>Set mode</source><translation>モード設定</translation></message>
<message><source>Turns a vent round.</source><translation>ベントの流れの向きを切り替えます。</translation></message>
<message><source>Set limit</source><translation>上限を設定</translation></message>
<message><source>Sets the pressure that a vent fills its cell to.</source><translation>ベントがセルを充填する圧力を設定します。</translation></message>
<message><source>Whether it takes this gas out of the room.</source><translation>このガスを部屋から除去するかどうかです。</translation></message>
<message><source>Says whether a scrubber takes a gas.</source><translation>スクラバーがガスを除去するかどうかを設定します。</translation></message>
<message><source>Taken</source><translation>除去</translation></message>
<message><source>Next</source><translation>次</translation></message>
<message><source>The waypoint after it. With none, the route starts again.</source><translation>次の経由点です。指定しない場合、ルートの最初に戻ります。</translation></message>
<message><source>Wait</source><translation>待機</translation></message>
<message><source>How long a walker stays here.</source><translation>歩行者がここにとどまる時間です。</translation></message>
<message><source>Route</source><translation>ルート</translation></message>
<message><source>The first waypoint that it walks to.</source><translation>最初に向かう経由点です。</translation></message>
<message><source>Heading for</source><translation>目的地</translation></message>
<message><source>Next step in</source><translation>次の一歩まで</translation></message>
<message><source>Step</source><translation>一歩</translation></message>
<message><source>Takes a step, if the way is free. Doors open.</source><translation>進路が空いていれば一歩進みます。ドアは開きます。</translation></message>
<message><source>There is no listener. Place one, or use put_listener.</source><translation>リスナーがいません。配置するか、put_listener を使用してください。</translation></message>
<message><source>A device cannot be placed inside a wall.</source><translation>壁の中には装置を配置できません。</translation></message>
<message><source>There is no "{0}" on that tile.</source><translation>そのタイルに「{0}」はありません。</translation></message>
<message><source>Nobody can stand inside a wall.</source><translation>壁の中には立てません。</translation></message>
<message><source>Gas cannot be added inside a wall.</source><translation>壁の中にはガスを追加できません。</translation></message>
<message><source>Amount</source><translation>量</translation></message>
<message><source>Breach</source><translation>破孔</translation></message>
<message><source>Opens a cell, and whatever sealed it, to the outside.</source><translation>セルとそれを密閉しているものに、外部への穴を開けます。</translation></message>
<message><source>Place</source><translation>配置</translation></message>
<message><source>Adds an object. Its fields are further keys.</source><translation>オブジェクトを追加します。フィールドは追加のキーで指定します。</translation></message>
<message><source>Remove</source><translation>削除</translation></message>
<message><source>Takes the objects of a type off a tile.</source><translation>指定したタイプのオブジェクトをタイルから取り除きます。</translation></message>
<message><source>Set tile</source><translation>タイル設定</translation></message>
<message><source>Lays a tile, as when a breach is mended.</source><translation>破孔の修理などのために、タイルを敷きます。</translation></message>
<message><source>Spark</source><translation>火花</translation></message>
<message><source>Lights a cell that holds volatiles and oxygen.</source><translation>揮発性ガスと酸素があるセルに点火します。</translation></message>
<message><source>Put the listener</source><translation>リスナーを配置</translation></message>
<message><source>Moves the listener to a tile, or makes one there.</source><translation>リスナーをタイルへ移動するか、そこに作成します。</translation></message>
<message><source>Walk</source><translation>歩行</translation></message>
<message><source>Has the listener take a step, if the way is free.</source><translation>進路が空いていれば、リスナーを一歩進めます。</translation></message>
<message><source>Check now</source><translation>今すぐ判定</translation></message>
<message><source>Picks the listener's ambience without waiting for the period.</source><translation>次の周期を待たずに、リスナーの環境音を選びます。</translation></message>
<message><source>Add gas</source><translation>ガス追加</translation></message>
<message><source>Puts gas into a cell.</source><translation>セルにガスを入れます。</translation></message>
<message><source>Play sound</source><translation>音を再生</translation></message>
<message><source>Plays a clip, which is heard everywhere.</source><translation>どこからでも聞こえるクリップを再生します。</translation></message>
<message><source>Clip</source><translation>クリップ</translation></message>
<message><source>Pitch</source><translation>音高</translation></message>
<message><source>semitones</source><translation>半音</translation></message>
<message><source>Clear bullets</source><translation>弾を消去</translation></message>
<message><source>Takes away all that are in flight.</source><translation>飛んでいる弾をすべて消します。</translation></message>
<message><source>The station has no action "{0}".</source><translation>ステーションにアクション「{0}」はありません。</translation></message>
<message><source>Nothing there has the action "{0}".</source><translation>そこにはアクション「{0}」を持つものがありません。</translation></message>
<message><source>error</source><translation>エラー</translation></message>
<message><source>warning</source><translation>警告</translation></message>
<message><source>note</source><translation>注記</translation></message>
<message><source>{0} at {1}</source><translation>{0} ({1})</translation></message>
<message><source>Errors: {0}. Warnings: {1}. Notes: {2}. Accepted: {3}.</source><translation>エラー: {0}、警告: {1}、注記: {2}、許容済み: {3}</translation></message>
<message><source>List what is wrong with levels.</source><translation>レベルの問題点を一覧表示します。</translation></message>
<message><source>Print findings as annotations for GitHub Actions.</source><translation>指摘を GitHub Actions のアノテーションとして出力します。</translation></message>
<message><source>--{0} needs a file. For one that is named -, write ./-</source><translation>--{0} にはファイルが必要です。- という名前のファイルは ./- と書いてください</translation></message>
<message><source>--{0} would overwrite this file, which is being read.</source><translation>--{0} を使うと、読み込み中のこのファイルが上書きされてしまいます。</translation></message>
<message><source>What the format cannot hold is in {0}. Keep it beside the map.</source><translation>この形式に格納できない内容は {0} にあります。マップと同じ場所に置いてください。</translation></message>
<message><source>Write a level in the format of OUT's extension.</source><translation>OUT の拡張子の形式でレベルを書き出します。</translation></message>
<message><source>Added</source><translation>追加</translation></message>
<message><source>Removed</source><translation>削除</translation></message>
<message><source>Changed</source><translation>変更</translation></message>
<message><source>Differences</source><translation>差分</translation></message>
<message><source>No differences.</source><translation>差分はありません。</translation></message>
<message><source>List what differs between two levels, by tile and object.</source><translation>2 つのレベルの差分を、タイルとオブジェクトごとに一覧表示します。</translation></message>
<message><source>Also draw NEW, with the differences marked.</source><translation>差分に印を付けた NEW も描画します。</translation></message>
<message><source>Draw this deck, not the first that differs.</source><translation>最初に差分があるデッキではなく、このデッキを描画します。</translation></message>
<message><source>Pixels a tile.</source><translation>1 タイルあたりのピクセル数です。</translation></message>
<message><source>A LEVEL is a .bulkhead, .dmm, .tmx, .tmj or MIDI file; a SCENARIO is a .toml file.</source><translation>LEVEL は .bulkhead、.dmm、.tmx、.tmj または MIDI ファイル、SCENARIO は .toml ファイルです。</translation></message>
<message><source>"bulkhead-cli COMMAND --help" lists a command's options.</source><translation>"bulkhead-cli COMMAND --help" でコマンドのオプションを表示します。</translation></message>
<message><source>Exit status: 0 fine, 1 a check found an error or an expectation failed, 2 bad input or usage.</source><translation>終了ステータス: 0 は正常、1 はチェックでのエラー検出または期待条件の不合格、2 は入力または使い方の誤りです。</translation></message>
<message><source>Read SS13 paths with this profile: a name, or a .toml file.</source><translation>このプロファイルで SS13 のパスを読みます：名前または .toml ファイル。</translation></message>
<message><source>Print one JSON document.</source><translation>1 つの JSON ドキュメントを出力します。</translation></message>
<message><source>Show this help.</source><translation>このヘルプを表示します。</translation></message>
<message><source>Usage: bulkhead-cli {0} [options] {1}</source><translation>使い方: bulkhead-cli {0} [オプション] {1}</translation></message>
<message><source>Commands:</source><translation>コマンド:</translation></message>
<message><source>Options:</source><translation>オプション:</translation></message>
<message><source>Air tiles</source><translation>空気タイル</translation></message>
<message><source>Areas</source><translation>エリア</translation></message>
<message><source>Profile</source><translation>プロファイル</translation></message>
<message><source>{0} types have no rule. The commonest:</source><translation>{0} 個のタイプにルールがありません。主なもの:</translation></message>
<message><source>Summarise a level.</source><translation>レベルの概要を表示します。</translation></message>
<message><source>--at needs three whole numbers, X,Y,Z; not "{0}".</source><translation>--at には 3 つの整数 X,Y,Z が必要です (指定値:「{0}」)。</translation></message>
<message><source>sound</source><translation>音</translation></message>
<message><source>Say which tile with --at X,Y,Z.</source><translation>--at X,Y,Z でタイルを指定してください。</translation></message>
<message><source>air</source><translation>空気</translation></message>
<message><source>camera</source><translation>カメラ</translation></message>
<message><source>sees it</source><translation>視認可能</translation></message>
<message><source>none sees it</source><translation>死角</translation></message>
<message><source>pipe</source><translation>パイプ</translation></message>
<message><source>layer {0}, network {1} of {2} L, {3} kPa</source><translation>レイヤー {0}、ネットワーク {1} ({2} L)、{3} kPa</translation></message>
<message><source>Show tiles at time 0.</source><translation>時刻 0 のタイルを表示します。</translation></message>
<message><source>A tile, in the level's own coordinates. May be repeated.</source><translation>レベル自体の座標で指定するタイルです。複数回指定できます。</translation></message>
<message><source>Cannot write to standard output.</source><translation>標準出力に書き込めません。</translation></message>
<message><source>command</source><translation>コマンド</translation></message>
<message><source>Name the picture with --output FILE.png.</source><translation>--output FILE.png で画像の名前を指定してください。</translation></message>
<message><source>The picture would be more than {0} pixels across. Use a smaller --scale.</source><translation>画像の 1 辺が {0} ピクセルを超えてしまいます。--scale を小さくしてください。</translation></message>
<message><source>Draw a level, or a moment of a scenario.</source><translation>レベル、またはシナリオのある時点を描画します。</translation></message>
<message><source>The picture to write.</source><translation>書き出す画像です。</translation></message>
<message><source>One of: {0}.</source><translation>次のいずれか: {0}。</translation></message>
<message><source>Use the overlay's logarithmic scale.</source><translation>オーバーレイに対数目盛を使います。</translation></message>
<message><source>Simulate this many seconds first.</source><translation>先にこの秒数だけシミュレートします。</translation></message>
<message><source>Draw this deck, not the lowest.</source><translation>最下層ではなく、このデッキを描画します。</translation></message>
<message><source>ok</source><translation>合格</translation></message>
<message><source>failed</source><translation>不合格</translation></message>
<message><source>{0} of {1} scenarios passed</source><translation>シナリオ {1} 件中 {0} 件が合格</translation></message>
<message><source>Error</source><translation>エラー</translation></message>
<message><source>Failed</source><translation>不合格</translation></message>
<message><source>Passed</source><translation>合格</translation></message>
<message><source>Line {0}: {1}</source><translation>{0} 行目: {1}</translation></message>
<message><source>This folder has no .toml file.</source><translation>このフォルダーに .toml ファイルはありません。</translation></message>
<message><source>--shard must be K/N, with K from 1 to N; not "{0}".</source><translation>--shard は K/N (K は 1～N) の形式である必要があります (指定値:「{0}」)。</translation></message>
<message><source>--wav takes at most {0} s.</source><translation>--wav の上限は {0} s です。</translation></message>
<message><source>{0} of {1} scenarios done</source><translation>シナリオ {1} 件中 {0} 件が完了</translation></message>
<message><source>{0} of {1} passed.</source><translation>{1} 件中 {0} 件が合格しました。</translation></message>
<message><source>Simulate scenarios, or folders of them, and judge their expectations.</source><translation>シナリオ (またはそのフォルダー) をシミュレートし、期待条件を判定します。</translation></message>
<message><source>Write each probe's readings at each air tick. Each of several scenarios gets FILE-NAME.</source><translation>空気のティックごとに各プローブの測定値を書き出します。シナリオが複数の場合、それぞれ FILE-NAME になります。</translation></message>
<message><source>Write what happened, as JSON Lines. The same goes for this.</source><translation>発生した出来事を JSON Lines で書き出します。複数の場合は同様です。</translation></message>
<message><source>Write what the listener hears, with the soundtrack. And for this.</source><translation>リスナーに聞こえる音をサウンドトラックとともに書き出します。複数の場合は同様です。</translation></message>
<message><source>Write all the results as JUnit XML.</source><translation>すべての結果を JUnit XML で書き出します。</translation></message>
<message><source>Write a report with graphs.</source><translation>グラフ付きのレポートを書き出します。</translation></message>
<message><source>Scenarios to run side by side. By default, one for each core.</source><translation>並列に実行するシナリオの数です。既定ではコアごとに 1 つです。</translation></message>
<message><source>Run only every Nth scenario, from the Kth.</source><translation>K 番目から N 個ごとのシナリオのみ実行します。</translation></message>
<message><source>Threads for air. The result is the same with any number.</source><translation>空気の計算に使うスレッド数です。いくつでも結果は同じです。</translation></message>
<message><source>List a score's actions with their times, for a game to play.</source><translation>ゲームで再生できるよう、スコアのアクションを時刻とともに一覧表示します。</translation></message>
<message><source>Write them as CSV.</source><translation>CSV で書き出します。</translation></message>
<message><source>Seconds for a vent to empty a room: Bulkhead's, with the Stationeers article's in brackets.</source><translation>ベントが部屋を空にするまでの秒数：Bulkhead の値と、括弧内は Stationeers の記事の値。</translation></message>
<message><source>All are within 15% or 2 s, but for: * out of reach for a rule of this kind; ! a fault.</source><translation>すべて 15% または 2 秒以内です。例外：* この種の規則では到達不能、! 不具合。</translation></message>
<message><source>Repeat the Stationeers article's experiments with each mixing rule.</source><translation>Stationeers の記事の実験を、各混合ルールで再現します。</translation></message>
<message><source>{0} BPM, first beat at {1} s</source><translation>{0} BPM、最初の拍は {1} s</translation></message>
<message><source>Find the tempo and the first beat of a sound file.</source><translation>サウンドファイルのテンポと最初の拍を検出します。</translation></message>
<message><source>Metal</source><translation>金属</translation></message>
<message><source>Wood</source><translation>木材</translation></message>
<message><source>Glass</source><translation>ガラス</translation></message>
<message><source>Rubber</source><translation>ゴム</translation></message>
<message><source>Plastic</source><translation>樹脂</translation></message>
<message><source>101.3 kPa at 20 °C, 21% oxygen.</source><translation>20 °C で 101.3 kPa、酸素 21% です。</translation></message>
<message><source>Vacuum</source><translation>真空</translation></message>
<message><source>Cold room</source><translation>冷蔵室</translation></message>
<message><source>Server room</source><translation>サーバー室</translation></message>
<message><source>Nitrogen at 80 K.</source><translation>80 K の窒素です。</translation></message>
<message><source>Compressed air</source><translation>圧縮空気</translation></message>
<message><source>Air tank</source><translation>空気タンク</translation></message>
<message><source>Compressed oxygen</source><translation>圧縮酸素</translation></message>
<message><source>Oxygen tank</source><translation>酸素タンク</translation></message>
<message><source>Compressed nitrogen</source><translation>圧縮窒素</translation></message>
<message><source>Nitrogen tank</source><translation>窒素タンク</translation></message>
<message><source>Compressed carbon dioxide</source><translation>圧縮二酸化炭素</translation></message>
<message><source>Carbon dioxide tank</source><translation>二酸化炭素タンク</translation></message>
<message><source>Compressed volatiles</source><translation>圧縮揮発性ガス</translation></message>
<message><source>Volatiles tank</source><translation>揮発性ガスタンク</translation></message>
<message><source>Compressed nitrous oxide</source><translation>圧縮亜酸化窒素</translation></message>
<message><source>Nitrous oxide tank</source><translation>亜酸化窒素タンク</translation></message>
<message><source>Fuel mix</source><translation>混合燃料</translation></message>
<message><source>Fuel</source><translation>燃料</translation></message>
<message><source>Two parts volatiles to one of oxygen. It burns from a spark.</source><translation>揮発性ガス 2 に対して酸素 1 の混合です。火花で燃焼します。</translation></message>
<message><source>Space</source><translation>宇宙</translation></message>
<message><source>Moon</source><translation>月</translation></message>
<message><source>Mars</source><translation>火星</translation></message>
<message><source>Europa</source><translation>エウロパ</translation></message>
<message><source>Venus</source><translation>金星</translation></message>
<message><source>Vulcan</source><translation>バルカン</translation></message>
<message><source>Ice moon</source><translation>氷の衛星</translation></message>
<message><source>Lava land</source><translation>溶岩地帯</translation></message>
<message><source>Holy</source><translation>神聖</translation></message>
<message><source>Maintenance</source><translation>保守</translation></message>
<message><source>Atmospherics</source><translation>大気管理</translation></message>
<message><source>Atmos</source><translation>大気</translation></message>
<message><source>Station</source><translation>ステーション</translation></message>
<message><source>The fittings of any working room.</source><translation>稼働中の部屋に共通する設備です。</translation></message>
<message><source>Private</source><translation>私的</translation></message>
<message><source>No camera is expected where this is painted.</source><translation>これを塗った場所にはカメラは不要とみなされます。</translation></message>
<message><source>Off the main station</source><translation>メインステーション外</translation></message>
<message><source>Off station</source><translation>ステーション外</translation></message>
<message><source>Marks shuttles, mines and ruins. Paint it on their tiles.</source><translation>シャトル、鉱山、廃墟を示します。該当するタイルに塗ってください。</translation></message>
<message><source>Floor</source><translation>床</translation></message>
<message><source>Holds air.</source><translation>空気を保持します。</translation></message>
<message><source>White floor</source><translation>白い床</translation></message>
<message><source>Dark floor</source><translation>暗い床</translation></message>
<message><source>Carpet</source><translation>絨毯</translation></message>
<message><source>Grass</source><translation>草地</translation></message>
<message><source>Plating</source><translation>下地板</translation></message>
<message><source>The bare underfloor. Holds air.</source><translation>露出した床下です。空気を保持します。</translation></message>
<message><source>Hull floor</source><translation>船体の床</translation></message>
<message><source>Reinforced. Holds air.</source><translation>強化されています。空気を保持します。</translation></message>
<message><source>Glass floor</source><translation>ガラス床</translation></message>
<message><source>Holds air. Cameras see through it to the next deck.</source><translation>空気を保持します。カメラは隣のデッキまで見通せます。</translation></message>
<message><source>Opening</source><translation>開口部</translation></message>
<message><source>No floor: air passes to and from the deck below.</source><translation>床がなく、下のデッキとの間を空気が行き来します。</translation></message>
<message><source>Wall</source><translation>壁</translation></message>
<message><source>Stops air.</source><translation>空気を遮ります。</translation></message>
<message><source>Hull wall</source><translation>船体の壁</translation></message>
<message><source>Reinforced wall</source><translation>強化壁</translation></message>
<message><source>Rock</source><translation>岩</translation></message>
<message><source>The outside. A room on the deck below keeps its roof.</source><translation>外部です。下のデッキの部屋の天井は保たれます。</translation></message>
<message><source>Open space</source><translation>開放空間</translation></message>
<message><source>The outside, open to the deck below.</source><translation>下のデッキに通じている外部です。</translation></message>
<message><source>Ground</source><translation>地面</translation></message>
<message><source>Outdoors: it has the outside's air.</source><translation>屋外です。外部の空気があります。</translation></message>
<message><source>A hole to the outside.</source><translation>外部に通じる穴です。</translation></message>
<message><source>Unsimulated</source><translation>計算対象外</translation></message>
<message><source>Not simulated, or not known until the game runs. Stops air.</source><translation>シミュレートされないか、ゲームを実行するまで不明なものです。空気を遮ります。</translation></message>
<message><source>Unknown tile</source><translation>不明なタイル</translation></message>
<message><source>Unknown</source><translation>不明</translation></message>
<message><source>Stands in for a tile that nothing describes. Holds air.</source><translation>定義のないタイルの代わりに使われます。空気を保持します。</translation></message>
<message><source>Door</source><translation>ドア</translation></message>
<message><source>Stops air while it is closed.</source><translation>閉じている間、空気を遮ります。</translation></message>
<message><source>Structure</source><translation>構造</translation></message>
<message><source>Glass door</source><translation>ガラスドア</translation></message>
<message><source>Blast door</source><translation>防爆扉</translation></message>
<message><source>Starts open, and shuts on a difference in pressure.</source><translation>最初は開いており、圧力差が生じると閉じます。</translation></message>
<message><source>Thin firelock</source><translation>薄型防火扉</translation></message>
<message><source>A firelock on one face of its cell.</source><translation>セルの 1 面に設置する防火扉です。</translation></message>
<message><source>Thin door</source><translation>薄型ドア</translation></message>
<message><source>A door on one face of its cell.</source><translation>セルの 1 面に設置するドアです。</translation></message>
<message><source>Window</source><translation>窓</translation></message>
<message><source>Stops air across its whole cell. Breaks at 200 kPa.</source><translation>セル全体で空気を遮ります。200 kPa で割れます。</translation></message>
<message><source>Reinforced window</source><translation>強化窓</translation></message>
<message><source>Breaks at 1,000 kPa.</source><translation>1,000 kPa で割れます。</translation></message>
<message><source>Tinted window</source><translation>スモーク窓</translation></message>
<message><source>Cameras cannot see through it. Breaks at 200 kPa.</source><translation>カメラの視線を遮ります。200 kPa で割れます。</translation></message>
<message><source>Thin window</source><translation>薄型窓</translation></message>
<message><source>Stops air at one face of its cell. Breaks at 200 kPa.</source><translation>セルの 1 面で空気を遮ります。200 kPa で割れます。</translation></message>
<message><source>Airlock controller</source><translation>エアロック制御盤</translation></message>
<message><source>Cycles an airlock. Link its doors and vents in the inspector.</source><translation>エアロックを切り替えます。インスペクターでドアとベントをリンクしてください。</translation></message>
<message><source>Air curtain</source><translation>エアカーテン</translation></message>
<message><source>Stops air, and nothing else.</source><translation>空気だけを遮ります。</translation></message>
<message><source>Grille</source><translation>格子</translation></message>
<message><source>Lattice</source><translation>骨組み</translation></message>
<message><source>Railing</source><translation>手すり</translation></message>
<message><source>Joins the pipes and machines beside it on its layer. 10 L.</source><translation>同じレイヤーで隣接するパイプや機械とつながります。容積は 10 L です。</translation></message>
<message><source>Pipes</source><translation>パイプ</translation></message>
<message><source>A pipe that also joins the risers above and below it.</source><translation>上下の立管にもつながるパイプです。</translation></message>
<message><source>Stores gas for its network.</source><translation>ネットワークのガスを蓄えます。</translation></message>
<message><source>Valve</source><translation>バルブ</translation></message>
<message><source>While it is on, its two sides mix.</source><translation>オンの間、両側のガスが混ざります。</translation></message>
<message><source>Volume pump</source><translation>容積ポンプ</translation></message>
<message><source>Moves up to 10 L a tick, the way it faces.</source><translation>向いている方向へ、1 ティックに最大 10 L を送ります。</translation></message>
<message><source>Pressure regulator</source><translation>圧力調整器</translation></message>
<message><source>Fills its outlet up to a pressure.</source><translation>出口を指定の圧力まで充填します。</translation></message>
<message><source>Back-pressure regulator</source><translation>背圧調整器</translation></message>
<message><source>Back pressure regulator</source><translation>背圧調整器</translation></message>
<message><source>Drains its inlet down to a pressure.</source><translation>入口を指定の圧力まで排出します。</translation></message>
<message><source>Filter</source><translation>フィルター</translation></message>
<message><source>Sends one gas out of its side, and the rest straight on.</source><translation>1 種類のガスを側面から出し、残りを直進させます。</translation></message>
<message><source>Mixer</source><translation>ミキサー</translation></message>
<message><source>Mixes what comes from behind and from its side.</source><translation>後方と側面から入るガスを混合します。</translation></message>
<message><source>Heat exchanger</source><translation>熱交換器</translation></message>
<message><source>Passes heat between two streams: back to front, and right to left.</source><translation>後ろから前、右から左の 2 つの流れの間で熱を交換します。</translation></message>
<message><source>Pipe heater</source><translation>配管ヒーター</translation></message>
<message><source>Heats its network's gas.</source><translation>ネットワークのガスを加熱します。</translation></message>
<message><source>Pipe cooler</source><translation>配管クーラー</translation></message>
<message><source>Cools its network's gas.</source><translation>ネットワークのガスを冷却します。</translation></message>
<message><source>Active vent</source><translation>能動ベント</translation></message>
<message><source>Pumps gas out of its cell, or into it.</source><translation>セルのガスを吸い出すか、セルへ送り込みます。</translation></message>
<message><source>Vents</source><translation>ベント</translation></message>
<message><source>Passive vent</source><translation>受動ベント</translation></message>
<message><source>Mixes its pipe with its cell.</source><translation>パイプとセルのガスを混ぜます。</translation></message>
<message><source>Powered vent</source><translation>強力ベント</translation></message>
<message><source>Twice as strong as the active vent, and draws from two steps around.</source><translation>能動ベントの 2 倍の能力で、周囲 2 歩の範囲から吸い込みます。</translation></message>
<message><source>Large powered vent</source><translation>大型強力ベント</translation></message>
<message><source>Four times as strong as the active vent, and draws from five steps around.</source><translation>能動ベントの 4 倍の能力で、周囲 5 歩の範囲から吸い込みます。</translation></message>
<message><source>Scrubber</source><translation>スクラバー</translation></message>
<message><source>Takes chosen gases out of its cell.</source><translation>選択したガスをセルから除去します。</translation></message>
<message><source>Heater</source><translation>ヒーター</translation></message>
<message><source>Heats its cell's air.</source><translation>セルの空気を加熱します。</translation></message>
<message><source>Cooler</source><translation>クーラー</translation></message>
<message><source>Cools its cell's air.</source><translation>セルの空気を冷却します。</translation></message>
<message><source>Camera</source><translation>カメラ</translation></message>
<message><source>Sees all round, to its range.</source><translation>範囲内の全方向を見渡します。</translation></message>
<message><source>People and cameras</source><translation>人とカメラ</translation></message>
<message><source>Listener</source><translation>リスナー</translation></message>
<message><source>Where the one who hears the ambience starts.</source><translation>環境音を聞く人の開始位置です。</translation></message>
<message><source>Crew</source><translation>乗員</translation></message>
<message><source>Walks between waypoints. Link its route in the inspector.</source><translation>経由点の間を歩きます。インスペクターでルートをリンクしてください。</translation></message>
<message><source>Waypoint</source><translation>経由点</translation></message>
<message><source>A stop on a route. Link the next one in the inspector.</source><translation>ルート上の立ち寄り地点です。インスペクターで次の経由点をリンクしてください。</translation></message>
<message><source>Fires bullets when a track of the score tells it to.</source><translation>スコアのトラックの指示で弾を発射します。</translation></message>
<message><source>Patterns</source><translation>パターン</translation></message>
<message><source>Enemy</source><translation>敵</translation></message>
<message><source>Flies, spins, flares and fires as the score tells it. This marks where it starts.</source><translation>スコアの指示で飛行、自転、閃光、発射を行います。ここが開始位置になります。</translation></message>
<message><source>Six panels, which a hard knock parts.</source><translation>6 枚の板でできており、強い衝撃でばらばらになります。</translation></message>
<message><source>Bodies</source><translation>物体</translation></message>
<message><source>Barrel</source><translation>樽</translation></message>
<message><source>Lies on its side, and rolls the way it faces.</source><translation>横倒しで、向いている方向へ転がります。</translation></message>
<message><source>Canister</source><translation>ボンベ</translation></message>
<message><source>Stands on its end.</source><translation>縦に立っています。</translation></message>
<message><source>A bed on four wheels.</source><translation>4 つの車輪が付いた荷台です。</translation></message>
<message><source>Bounces.</source><translation>弾みます。</translation></message>
<message><source>Plate</source><translation>板</translation></message>
<message><source>Fills a tile. Parts of a construction that touch are attached.</source><translation>タイルいっぱいの大きさです。同じ構造物の接しているパーツは接合されます。</translation></message>
<message><source>Beam</source><translation>梁</translation></message>
<message><source>Runs the way it faces. Parts of a construction that touch are attached.</source><translation>向いている方向に伸びます。同じ構造物の接しているパーツは接合されます。</translation></message>
<message><source>Block</source><translation>ブロック</translation></message>
<message><source>Give it any shape, size and material.</source><translation>形状、サイズ、材質を自由に設定できます。</translation></message>
<message><source>Wheel</source><translation>車輪</translation></message>
<message><source>Turns on an axle where it touches its construction.</source><translation>構造物と接する位置の車軸で回転します。</translation></message>
<message><source>Light</source><translation>照明</translation></message>
<message><source>A score can switch and flash it.</source><translation>スコアからオン/オフや発光を制御できます。</translation></message>
<message><source>Scenery</source><translation>装飾</translation></message>
<message><source>Wall panel</source><translation>壁パネル</translation></message>
<message><source>Panel</source><translation>パネル</translation></message>
<message><source>Locker</source><translation>ロッカー</translation></message>
<message><source>Table</source><translation>机</translation></message>
<message><source>Rack</source><translation>棚</translation></message>
<message><source>Chair</source><translation>椅子</translation></message>
<message><source>Bed</source><translation>ベッド</translation></message>
<message><source>Console</source><translation>操作卓</translation></message>
<message><source>Machine</source><translation>機械</translation></message>
<message><source>Solar panel</source><translation>太陽電池</translation></message>
<message><source>Conveyor</source><translation>コンベア</translation></message>
<message><source>Altar</source><translation>祭壇</translation></message>
<message><source>Plant</source><translation>植物</translation></message>
<message><source>Item</source><translation>アイテム</translation></message>
<message><source>Bag</source><translation>バッグ</translation></message>
<message><source>Holds items.</source><translation>アイテムを収納します。</translation></message>
<message><source>Holy book</source><translation>聖典</translation></message>
<message><source>Bible</source><translation>聖書</translation></message>
<message><source>Creature</source><translation>生物</translation></message>
<message><source>Cable</source><translation>ケーブル</translation></message>
<message><source>Stripe</source><translation>縞模様</translation></message>
<message><source>Decal</source><translation>デカール</translation></message>
<message><source>Not drawn, but it turns with a selection.</source><translation>描画されませんが、選択範囲と一緒に回転します。</translation></message>
<message><source>Machine on pipes</source><translation>パイプ上の機械</translation></message>
<message><source>Pipe machine</source><translation>配管機器</translation></message>
<message><source>Stands in for one that is not simulated.</source><translation>シミュレートされない機械の代わりに使われます。</translation></message>
<message><source>Thruster</source><translation>推進器</translation></message>
<message><source>Unseen</source><translation>不可視</translation></message>
<message><source>Not drawn: a landmark, or something under the floor.</source><translation>描画されません。目印や床下のものなどです。</translation></message>
<message><source>Unknown object</source><translation>不明なオブジェクト</translation></message>
<message><source>Stands in for an object that nothing describes.</source><translation>定義のないオブジェクトの代わりに使われます。</translation></message>
<message><source>Tunnels with bare plating.</source><translation>下地板が露出した通路です。</translation></message>
<message><source>Outdoors</source><translation>屋外</translation></message>
<message><source>Open ground, as on lava land.</source><translation>溶岩地帯のような開けた地面です。</translation></message>
<message><source>Chapel</source><translation>礼拝堂</translation></message>
<message><source>Near an altar.</source><translation>祭壇の近くです。</translation></message>
<message><source>Gas pipes</source><translation>ガス配管</translation></message>
<message><source>Near tanks and their machines.</source><translation>タンクや関連する機械の近くです。</translation></message>
<message><source>Station hum</source><translation>ステーションのうなり</translation></message>
<message><source>Near lights, panels and consoles.</source><translation>照明、パネル、操作卓の近くです。</translation></message>
<message><source>Note</source><translation>ノート</translation></message>
<message><source>A note of a MIDI file. It is heard, and does nothing else.</source><translation>MIDI ファイルのノートです。音が鳴るだけで、他には何もしません。</translation></message>
<message><source>Chapel choir</source><translation>礼拝堂の聖歌</translation></message>
<message><source>Chapel bell</source><translation>礼拝堂の鐘</translation></message>
<message><source>Tunnels</source><translation>トンネル</translation></message>
<message><source>Tunnels deep</source><translation>トンネル（低）</translation></message>
<message><source>Gas pipes high</source><translation>ガス配管（高）</translation></message>
<message><source>Station hum low</source><translation>ステーションのうなり（低）</translation></message>
<message><source>Wind</source><translation>風</translation></message>
<message><source>Hull pressure</source><translation>船殻圧力</translation></message>
<message><source>Click</source><translation>クリック</translation></message>
<message><source>Click high</source><translation>クリック（高）</translation></message>
<message><source>Boom</source><translation>爆発</translation></message>
<message><source>Pluck</source><translation>プラック</translation></message>
<message><source>Alarm</source><translation>警報</translation></message>
<message><source>Crack</source><translation>ひび割れ</translation></message>
<message><source>Whoosh</source><translation>風切り音</translation></message>
<message><source>Hum</source><translation>うなり</translation></message>
<message><source>Metal 1</source><translation>金属 1</translation></message>
<message><source>Metal 2</source><translation>金属 2</translation></message>
<message><source>Metal 3</source><translation>金属 3</translation></message>
<message><source>Metal low 1</source><translation>金属（弱）1</translation></message>
<message><source>Metal low 2</source><translation>金属（弱）2</translation></message>
<message><source>Metal slide</source><translation>金属の滑り音</translation></message>
<message><source>Metal roll</source><translation>金属の回転音</translation></message>
<message><source>Wood 1</source><translation>木材 1</translation></message>
<message><source>Wood 2</source><translation>木材 2</translation></message>
<message><source>Wood 3</source><translation>木材 3</translation></message>
<message><source>Wood low 1</source><translation>木材（弱）1</translation></message>
<message><source>Wood low 2</source><translation>木材（弱）2</translation></message>
<message><source>Wood slide</source><translation>木材の滑り音</translation></message>
<message><source>Wood roll</source><translation>木材の回転音</translation></message>
<message><source>Glass 1</source><translation>ガラス 1</translation></message>
<message><source>Glass 2</source><translation>ガラス 2</translation></message>
<message><source>Glass 3</source><translation>ガラス 3</translation></message>
<message><source>Glass low 1</source><translation>ガラス（弱）1</translation></message>
<message><source>Glass low 2</source><translation>ガラス（弱）2</translation></message>
<message><source>Glass slide</source><translation>ガラスの滑り音</translation></message>
<message><source>Glass roll</source><translation>ガラスの回転音</translation></message>
<message><source>Rubber 1</source><translation>ゴム 1</translation></message>
<message><source>Rubber 2</source><translation>ゴム 2</translation></message>
<message><source>Rubber 3</source><translation>ゴム 3</translation></message>
<message><source>Rubber low 1</source><translation>ゴム（弱）1</translation></message>
<message><source>Rubber low 2</source><translation>ゴム（弱）2</translation></message>
<message><source>Rubber slide</source><translation>ゴムの滑り音</translation></message>
<message><source>Rubber roll</source><translation>ゴムの回転音</translation></message>
<message><source>Plastic 1</source><translation>樹脂 1</translation></message>
<message><source>Plastic 2</source><translation>樹脂 2</translation></message>
<message><source>Plastic 3</source><translation>樹脂 3</translation></message>
<message><source>Plastic low 1</source><translation>樹脂（弱）1</translation></message>
<message><source>Plastic low 2</source><translation>樹脂（弱）2</translation></message>
<message><source>Plastic slide</source><translation>樹脂の滑り音</translation></message>
<message><source>Plastic roll</source><translation>樹脂の回転音</translation></message>
<message><source>Back regulator</source><translation>背圧調整器</translation></message>
<message><source>Book</source><translation>本</translation></message>
<message><source>Controller</source><translation>制御盤</translation></message>
<message><source>Curtain</source><translation>カーテン</translation></message>
<message><source>Exchanger</source><translation>熱交換器</translation></message>
<message><source>Eye</source><translation>目</translation></message>
<message><source>Flame</source><translation>炎</translation></message>
<message><source>Grate</source><translation>格子蓋</translation></message>
<message><source>Grating</source><translation>格子床</translation></message>
<message><source>Hatch</source><translation>ハッチ</translation></message>
<message><source>Marker</source><translation>マーカー</translation></message>
<message><source>Part</source><translation>パーツ</translation></message>
<message><source>Pump</source><translation>ポンプ</translation></message>
<message><source>Regulator</source><translation>調整器</translation></message>
<message><source>Shade</source><translation>シェード</translation></message>
<message><source>Stamp</source><translation>スタンプ</translation></message>
<message><source>Vent</source><translation>ベント</translation></message>
<message><source>Air supply</source><translation>給気設備</translation></message>
<message><source>Airlock</source><translation>エアロック</translation></message>
<message><source>Outpost with an airlock</source><translation>エアロック付きの前哨基地</translation></message>
<message><source>Two-deck atrium</source><translation>2 デッキのアトリウム</translation></message>
<message><source>a tick</source><translation>毎ティック</translation></message>
<message><source>added</source><translation>追加</translation></message>
<message><source>removed</source><translation>削除</translation></message>
<message><source>changed</source><translation>変更</translation></message>
<message><source>List the built-in types, fields and actions, as Markdown.</source><translation>組み込みの型、フィールド、アクションを Markdown で一覧表示します。</translation></message>
<message><source>Print the JSON Schema of .bulkhead files.</source><translation>.bulkhead ファイルの JSON Schema を出力します。</translation></message>
</context>
</TS>
