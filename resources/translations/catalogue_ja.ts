<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- The help texts of core/settings/catalogue.cpp, model-translated. Edit this file directly. -->
<TS version="2.1" language="ja_JP">
<context>
    <name>Catalogue</name>
    <message>
        <source>The avatar profile in use.</source>
        <translation>使用中のアバタープロファイルです。</translation>
    </message>
    <message>
        <source>The app that tracks your face. With auto it is whichever phone streams.</source>
        <translation>顔をトラッキングするアプリです。「自動」では送信してきたスマホを使います。</translation>
    </message>
    <message>
        <source>While no phone is named and none streams, ask the one that streamed last.</source>
        <translation>スマホの指定がなく受信もない間は、前回のスマホに送信を依頼します。</translation>
    </message>
    <message>
        <source>The phone that streamed last. Facewire keeps it up to date.</source>
        <translation>前回受信したスマホです。Facewire が自動で更新します。</translation>
    </message>
    <message>
        <source>The UDP port that frames arrive on. 0 is the app's usual one.</source>
        <translation>フレームを受信する UDP ポートです。0 でアプリの標準ポートを使います。</translation>
    </message>
    <message>
        <source>The phone's address, HOST or HOST:PORT. Facewire asks it to stream. Leave it empty if the phone sends by itself.</source>
        <translation>スマホのアドレス（ホスト、またはホスト:ポート）です。Facewire から送信を依頼します。スマホが自分で送信する場合は空欄にします。</translation>
    </message>
    <message>
        <source>Ask iFacialMocap 1.1.8 or later for its v2 text. Both versions are always read.</source>
        <translation>iFacialMocap 1.1.8 以降に v2 形式を要求します。受信は常にどちらの形式にも対応しています。</translation>
    </message>
    <message>
        <source>Swap left and right, if a wink shows on the wrong side.</source>
        <translation>ウインクが反対側に出る場合に、左右を入れ替えます。</translation>
    </message>
    <message>
        <source>How long a dropout is bridged before the idle face takes over.</source>
        <translation>待機中の顔に切り替えるまで、途切れを補間する時間です。</translation>
    </message>
    <message>
        <source>Where VRChat listens for OSC, as HOST:PORT. With auto it is the VRChat found on this PC, else 127.0.0.1:9000.</source>
        <translation>VRChat が OSC を受信する場所（ホスト:ポート）です。auto ではこの PC で見つかった VRChat、なければ 127.0.0.1:9000 を使います。</translation>
    </message>
    <message>
        <source>Find VRChat and its avatar with OSCQuery, and let VRChat find Facewire.</source>
        <translation>OSCQuery で VRChat とアバターを検出し、VRChat からも Facewire を検出できるようにします。</translation>
    </message>
    <message>
        <source>Keep a profile for each avatar, and switch to it when the avatar changes.</source>
        <translation>アバターごとにプロファイルを保存し、アバターの変更に合わせて切り替えます。</translation>
    </message>
    <message>
        <source>The UDP port that VRChat sends to. 0 turns listening off.</source>
        <translation>VRChat からの送信を受ける UDP ポートです。0 で待ち受けを止めます。</translation>
    </message>
    <message>
        <source>How the face reaches the avatar. With auto it is the best that the avatar takes.</source>
        <translation>表情をアバターに届ける方法です。「自動」ではアバターが対応する最適な方法を使います。</translation>
    </message>
    <message>
        <source>The layout to send while the avatar names none: fine, classic, a kept layout's id or a file. With auto it is the one last exported, else fine.</source>
        <translation>送信するレイアウトです。「自動」では最後に書き出したもの、なければ Fine を使います。</translation>
    </message>
    <message>
        <source>What the gaze moves. Choose one if the eyes turn twice as far as yours.</source>
        <translation>視線で何を動かすかを選びます。目が実際の 2 倍動く場合は片方にしてください。</translation>
    </message>
    <message>
        <source>Show yourself the unpacked face. Turn it off to see what other players see.</source>
        <translation>自分には圧縮前の表情を表示します。オフにすると相手と同じ見え方になります。</translation>
    </message>
    <message>
        <source>When Facewire blinks for you. Always helps with glasses or poor light.</source>
        <translation>自動でまばたきするタイミングです。眼鏡や暗い部屋では「常に」が役立ちます。</translation>
    </message>
    <message>
        <source>Blinks a minute while silent.</source>
        <translation>黙っているときの 1 分あたりの回数です。</translation>
    </message>
    <message>
        <source>Blinks a minute while speaking.</source>
        <translation>話しているときの 1 分あたりの回数です。</translation>
    </message>
    <message>
        <source>How long the rate takes to rise to the speaking one.</source>
        <translation>話しているときの頻度に上がるまでの時間です。</translation>
    </message>
    <message>
        <source>How long the rate takes to fall back.</source>
        <translation>元の頻度に戻るまでの時間です。</translation>
    </message>
    <message>
        <source>How irregular the intervals are. 0 is clockwork.</source>
        <translation>間隔の不規則さです。0 で等間隔になります。</translation>
    </message>
    <message>
        <source>The shortest time from one blink's start to the next.</source>
        <translation>まばたきの開始から次の開始までの最短時間です。</translation>
    </message>
    <message>
        <source>The longest time from one blink's start to the next.</source>
        <translation>まばたきの開始から次の開始までの最長時間です。</translation>
    </message>
    <message>
        <source>Below this rate, the longest time grows with the mean.</source>
        <translation>この頻度を下回ると、最長の間隔も平均に合わせて長くなります。</translation>
    </message>
    <message>
        <source>How long the lids take to close.</source>
        <translation>まぶたが閉じるまでの時間です。</translation>
    </message>
    <message>
        <source>How long the lids stay shut.</source>
        <translation>まぶたを閉じている時間です。</translation>
    </message>
    <message>
        <source>How long the lids take to open.</source>
        <translation>まぶたが開くまでの時間です。</translation>
    </message>
    <message>
        <source>How much one blink's length may differ from the usual.</source>
        <translation>1 回ごとの長さのばらつきです。</translation>
    </message>
    <message>
        <source>The chance that a second blink follows at once.</source>
        <translation>続けてもう 1 回まばたきする確率です。</translation>
    </message>
    <message>
        <source>The shortest pause within a double blink.</source>
        <translation>二連まばたきの間の最短時間です。</translation>
    </message>
    <message>
        <source>The longest pause within a double blink.</source>
        <translation>二連まばたきの間の最長時間です。</translation>
    </message>
    <message>
        <source>The silence that ends a phrase.</source>
        <translation>話の区切りとみなす無音の長さです。</translation>
    </message>
    <message>
        <source>A blink due this soon is pulled to the end of the phrase. 0 turns that off.</source>
        <translation>この時間内に予定されたまばたきを、話の区切りに前倒しします。0 でオフです。</translation>
    </message>
    <message>
        <source>No blink is pulled forward this soon after the last.</source>
        <translation>前回からこの時間内は前倒ししません。</translation>
    </message>
    <message>
        <source>How far a lid must close from rest to count as your own blink.</source>
        <translation>真顔からどれだけ閉じたら本物のまばたきとみなすかです。</translation>
    </message>
    <message>
        <source>How long a blink is held for other players, so that VRChat's slow sync catches it. 0 turns that off.</source>
        <translation>VRChat の遅い同期でも届くよう、相手向けにまばたきを保持する時間です。0 でオフです。</translation>
    </message>
    <message>
        <source>How far a lid must close to be held for other players.</source>
        <translation>どれだけ閉じたら相手向けに保持するかです。</translation>
    </message>
    <message>
        <source>A held blink closes at least this far.</source>
        <translation>保持するまばたきは、少なくともここまで閉じます。</translation>
    </message>
    <message>
        <source>The microphone level in VRChat that counts as speech.</source>
        <translation>発話とみなす VRChat のマイク音量です。</translation>
    </message>
    <message>
        <source>How long VRChat's last word on your voice is believed.</source>
        <translation>VRChat から届いた音声状態を有効とする時間です。</translation>
    </message>
    <message>
        <source>The jaw movement that counts as speech when there is no voice.</source>
        <translation>音声がないときに発話とみなす、あごの動きの量です。</translation>
    </message>
    <message>
        <source>How long one such movement counts.</source>
        <translation>その動き 1 回を発話とみなす時間です。</translation>
    </message>
    <message>
        <source>Smoothing of lids and gaze. 0 is off.</source>
        <translation>まぶたと視線のスムージングです。0 でオフです。</translation>
    </message>
    <message>
        <source>Smoothing of the brows. 0 is off.</source>
        <translation>眉のスムージングです。0 でオフです。</translation>
    </message>
    <message>
        <source>Smoothing of mouth, jaw, cheeks and nose. 0 is off.</source>
        <translation>口、あご、頬、鼻のスムージングです。0 でオフです。</translation>
    </message>
    <message>
        <source>Smoothing of the head's turn. 0 is off.</source>
        <translation>頭の向きのスムージングです。0 でオフです。</translation>
    </message>
    <message>
        <source>How readily smoothing lets go when you move fast.</source>
        <translation>速く動いたときに、スムージングをどれだけ弱めるかです。</translation>
    </message>
    <message>
        <source>How quickly smoothing notices that you move.</source>
        <translation>動き出しを検知する速さです。</translation>
    </message>
    <message>
        <source>How the face passes between tracked and idle. With auto the size of the gap decides.</source>
        <translation>トラッキングと待機の切り替え方です。「自動」では表情の差の大きさで決めます。</translation>
    </message>
    <message>
        <source>How long a blend takes.</source>
        <translation>切り替えにかける時間です。</translation>
    </message>
    <message>
        <source>Dead blending feels slower, so its time is multiplied by this.</source>
        <translation>デッドブレンディングは遅く感じるため、時間にこの値を掛けます。</translation>
    </message>
    <message>
        <source>From this gap on, auto uses dead blending.</source>
        <translation>差がこの値以上のとき、「自動」はデッドブレンディングを使います。</translation>
    </message>
    <message>
        <source>The shortest half-life of the movement carried into a dropout or a dead blend.</source>
        <translation>途切れやデッドブレンドに引き継ぐ動きの、最短の半減期です。</translation>
    </message>
    <message>
        <source>The longest half-life of the movement carried into a dead blend.</source>
        <translation>デッドブレンドに引き継ぐ動きの、最長の半減期です。</translation>
    </message>
    <message>
        <source>The fastest movement that is carried on.</source>
        <translation>引き継ぐ動きの最大速度です。</translation>
    </message>
    <message>
        <source>The fastest that a blend moves a shape.</source>
        <translation>ブレンドがシェイプを動かす最大速度です。自分でより速く動かした場合は除きます。</translation>
    </message>
    <message>
        <source>How long the lids take to pass over. They are left out of the blend.</source>
        <translation>まぶたの切り替え時間です。まぶたはブレンドの対象外です。</translation>
    </message>
    <message>
        <source>Play idle motions while the face is lost. The blink goes on without them.</source>
        <translation>顔を見失っている間、待機モーションを再生します。オフでもまばたきは続きます。</translation>
    </message>
    <message>
        <source>The manner of the idle motions. It also sets the blink rates.</source>
        <translation>待機モーションの雰囲気です。まばたきの頻度も変わります。</translation>
    </message>
    <message>
        <source>The side that winks and smirks favour.</source>
        <translation>ウインクやにやり顔で使う側です。</translation>
    </message>
    <message>
        <source>What you are doing: none, chatting, singing, reading, or a scene of your own.</source>
        <translation>今していること（雑談、歌、読書、または自作のシーン）です。</translation>
    </message>
    <message>
        <source>The size of the idle motions.</source>
        <translation>待機モーションの大きさです。</translation>
    </message>
    <message>
        <source>The mean pause between glances, smiles and other fidgets.</source>
        <translation>ちら見やほほえみなど、しぐさの平均間隔です。</translation>
    </message>
    <message>
        <source>Move both eyes' lids together. You cannot wink then.</source>
        <translation>両目のまぶたを一緒に動かします。ウインクはできなくなります。</translation>
    </message>
    <message>
        <source>Multiplies the shape.</source>
        <translation>シェイプの値に掛ける倍率です。</translation>
    </message>
    <message>
        <source>The shape stays 0 up to here.</source>
        <translation>この値まではシェイプを 0 のままにします。</translation>
    </message>
    <message>
        <source>Ignore what the phone says of this shape.</source>
        <translation>このシェイプについて、スマホの値を無視します。</translation>
    </message>
    <message>
        <source>The most that a learnt range may magnify a shape.</source>
        <translation>記録した可動域でシェイプを拡大する倍率の上限です。</translation>
    </message>
    <message>
        <source>The shape's value on your resting face.</source>
        <translation>真顔のときのシェイプの値です。</translation>
    </message>
    <message>
        <source>The most that you reach.</source>
        <translation>あなたが出せる最大の値です。</translation>
    </message>
    <message>
        <source>The angle when you look ahead.</source>
        <translation>正面を向いたときの角度です。</translation>
    </message>
    <message>
        <source>The layout to export, print, encode and render with: fine, classic, a kept layout's id or a file.</source>
        <translation>書き出しなどに使うレイアウトです。Fine、Classic、または自分用のものを選びます。</translation>
    </message>
    <message>
        <source>Export head rotation for desktop mode. It takes 24 more synced bits.</source>
        <translation>デスクトップモード用に頭の回転も書き出します。同期ビットを 24 多く使います。</translation>
    </message>
    <message>
        <source>The paths of the meshes that have the face shapes, separated by semicolons.</source>
        <translation>顔のシェイプを持つメッシュのパスです。複数あるときはセミコロンで区切ります。</translation>
    </message>
    <message>
        <source>How the meshes spell the shapes.</source>
        <translation>メッシュでのシェイプ名の書き方です。</translation>
    </message>
    <message>
        <source>The avatar's prefab, FBX, VRM or GLB file, to work out its face from instead.</source>
        <translation>顔の動かし方を調べる、アバターのプレハブ、FBX、VRM、GLB ファイルです。</translation>
    </message>
    <message>
        <source>Your corrections to the names found in the model, as the window writes them.</source>
        <translation>モデルから見つけた名前への修正です。ウィンドウが書き込みます。</translation>
    </message>
    <message>
        <source>Which calibration a layout was last fitted to.</source>
        <translation>最後にレイアウトを最適化したときのキャリブレーションです。</translation>
    </message>
    <message>
        <source>The exported decoder's smoothing of the lids, for other players.</source>
        <translation>書き出すデコーダーでの、相手から見たまぶたのスムージングです。</translation>
    </message>
    <message>
        <source>Its smoothing of the rest of the face, for other players.</source>
        <translation>相手から見た、まぶた以外のスムージングです。</translation>
    </message>
    <message>
        <source>Its smoothing of your own view.</source>
        <translation>自分の表示のスムージングです。</translation>
    </message>
    <message>
        <source>How far a recipe opens and shapes the mouth.</source>
        <translation>レシピが口を動かす大きさです。</translation>
    </message>
    <message>
        <source>How far a recipe smiles and frowns.</source>
        <translation>レシピが口角を上げ下げする大きさです。</translation>
    </message>
    <message>
        <source>How far a recipe moves the brows.</source>
        <translation>レシピが眉を動かす大きさです。</translation>
    </message>
    <message>
        <source>How far a recipe squints and widens the eyes. A blink always closes fully.</source>
        <translation>レシピが目を細めたり見開いたりする大きさです。まばたきは常に最後まで閉じます。</translation>
    </message>
    <message>
        <source>The window's language.</source>
        <translation>ウィンドウの言語です。日本語は AI モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>The first-run guide has been seen.</source>
        <translation>初回ガイドを表示済みかどうかです。</translation>
    </message>
    <message>
        <source>Start in the tray.</source>
        <translation>トレイに入った状態で起動します。</translation>
    </message>
    <message>
        <source>Keep running in the tray when the window is closed.</source>
        <translation>ウィンドウを閉じても、トレイで動作を続けます。</translation>
    </message>
    <message>
        <source>Hide network addresses, for when the window is on stream.</source>
        <translation>ウィンドウを配信に映すときのために、ネットワークアドレスを隠します。</translation>
    </message>
    <message>
        <source>The sync rate that the "Others see" face assumes.</source>
        <translation>「相手の見え方」で想定する同期の頻度です。</translation>
    </message>
    <message>
        <source>Play frames evenly when Wi-Fi delivers them in bunches. It adds delay only while the link needs it.</source>
        <translation>Wi-Fi でフレームがまとめて届いても、均等に再生します。遅延は必要な間だけ加わります。</translation>
    </message>
    <message>
        <source>Makes up for the decoder&apos;s smoothing, so that other players see your speech at full size. 0 is off.</source>
        <translation>デコーダーの平滑化を補い、他のプレイヤーにも口の動きが本来の大きさで見えるようにします。0 でオフです。</translation>
    </message>
    <message>
        <source>Shut your own blinks fully. Phones report most of them as partly open.</source>
        <translation>自分のまばたきを最後まで閉じます。スマホは、まばたきの多くを半開きとして送ってきます。</translation>
    </message>
    <message>
        <source>The blendshapes that you chose for the face's moves, as the window writes them.</source>
        <translation>顔の動きごとに選んだブレンドシェイプです。ウィンドウが書き込みます。</translation>
    </message>
    <message>
        <source>The layout that the window last exported for this model.</source>
        <translation>このモデル用にウィンドウが最後に書き出したレイアウトです。</translation>
    </message>
    <message>
        <source>The strength of this one move of a recipe. 0 turns it off.</source>
        <translation>レシピのこの動きだけの強さです。0 でオフになります。</translation>
    </message>
    <message>
        <source>Show the cartoon in the window, in place of your own avatar.</source>
        <translation>自分のアバターの代わりに、イラストの顔をウィンドウに表示します。</translation>
    </message>
    <message>
        <source>Use your shared settings and motions, except where this profile has its own.</source>
        <translation>このプロファイル独自のものを除き、共通の設定とモーションを使います。</translation>
    </message>
    <message>
        <source>The files among your shared motions that this profile does without.</source>
        <translation>共通のモーションのうち、このプロファイルでは使わないファイルです。</translation>
    </message>
    <message>
        <source>What moves the mouth. With hybrid, your voice opens it while you speak, and tracking keeps the smile and the rest.</source>
        <translation>口を動かす方法です。ハイブリッドでは、話している間は声で口が開き、笑顔などはトラッキングのまま残ります。</translation>
    </message>
    <message>
        <source>Show the idle face while VRChat has you as AFK. Off keeps tracking you.</source>
        <translation>VRChat で AFK の間は待機中の顔を表示します。オフにするとトラッキングを続けます。</translation>
    </message>
    <message>
        <source>Your hotkeys and their actions, as the window writes them.</source>
        <translation>ホットキーとそのアクションです。ウィンドウが書き込みます。</translation>
    </message>
    <message>
        <source>The address of one other device that may send actions over OSC.</source>
        <translation>OSC でアクションを送ってよい、ほかの端末 1 台のアドレスです。</translation>
    </message>
    <message>
        <source>How long a held expression takes to come and to go.</source>
        <translation>ホールドした表情が現れるまで、また消えるまでの時間です。</translation>
    </message>
    <message>
        <source>The expression that this movement brings.</source>
        <translation>この動きで表示する表情です。</translation>
    </message>
    <message>
        <source>One of the avatar&apos;s own parameters to set meanwhile, such as Ears or Outfit=3.</source>
        <translation>その間に設定するアバター自身のパラメーターです。例: Ears、Outfit=3</translation>
    </message>
    <message>
        <source>How strong the movement must be.</source>
        <translation>必要な動きの強さです。</translation>
    </message>
    <message>
        <source>How long you must hold it.</source>
        <translation>動きを続ける必要がある時間です。</translation>
    </message>
    <message>
        <source>Stay on until you make the movement again.</source>
        <translation>もう一度その動きをするまでオンのままにします。</translation>
    </message>
    <message>
        <source>How much is shown for how much you do, as points such as 0:0 0.25:0.6 1:1.</source>
        <translation>実際の動きに対して表示する量を、0:0 0.25:0.6 1:1 のような点で表します。</translation>
    </message>
    <message>
        <source>The shape never goes beyond this.</source>
        <translation>シェイプはこの値を超えません。</translation>
    </message>
    <message>
        <source>Lets a small smile be magnified this many times more. Capturing your range sets it.</source>
        <translation>小さな笑顔を、さらにこの倍率まで強調できるようにします。可動域を記録すると設定されます。</translation>
    </message>
    <message>
        <source>What sets this avatar&apos;s package and its folder in Unity apart. With auto it is the profile&apos;s name.</source>
        <translation>このアバターのパッケージと Unity 内のフォルダーを区別する名前です。auto ではプロファイルの名前を使います。</translation>
    </message>
    <message>
        <source>A second tracker for the mouth, such as Babble. Each drops out by itself.</source>
        <translation>Babble など、口だけに使う 2 つ目のトラッカーです。片方が止まっても、もう片方は動き続けます。</translation>
    </message>
    <message>
        <source>A further UDP port for that tracker. 0 is its usual one, or the receiving port if you set one.</source>
        <translation>そのトラッカー用の UDP ポートです。0 は通常のポートか、指定した受信ポートです。</translation>
    </message>
    <message>
        <source>What iFacialMocap and Facemotion3D are asked for. With auto it is text, and Face Motion v3 if no text comes.</source>
        <translation>iFacialMocap と Facemotion3D に要求する形式です。「自動」ではテキストを要求し、届かなければ Face Motion v3 を要求します。</translation>
    </message>
    <message>
        <source>How those two apps send. Try TCP on a network that loses UDP.</source>
        <translation>この 2 つのアプリの送信方法です。UDP が途切れるネットワークでは TCP を試してください。</translation>
    </message>
    <message>
        <source>Passes the phone's own data on to other programs, each as HOST:PORT.</source>
        <translation>スマホのデータをそのままほかのソフトへ転送します。それぞれ HOST:PORT の形で書きます。</translation>
    </message>
    <message>
        <source>Leave that port to other OSC programs. VRChat then reaches Facewire through OSCQuery.</source>
        <translation>そのポートをほかの OSC ソフトに譲ります。VRChat は OSCQuery で Facewire を見つけます。</translation>
    </message>
    <message>
        <source>Sends your finished face as VMC to other programs, such as localhost:39539.</source>
        <translation>仕上がった顔を VMC でほかのソフトへ送ります。例: localhost:39539</translation>
    </message>
    <message>
        <source>Choose presets for a model without ARKit's 52 shapes. A model that has both kinds would show both at once.</source>
        <translation>ARKit の 52 シェイプがないモデルではプリセットを選びます。両方を持つモデルに両方を送ると、二重に動きます。</translation>
    </message>
    <message>
        <source>The spelling: JawOpen and A for VRM 0, or jawOpen and aa for VRM 1.</source>
        <translation>名前の書き方です。VRM 0 は JawOpen と A、VRM 1 は jawOpen と aa です。</translation>
    </message>
    <message>
        <source>Also turn the head and the eyes. It distorts the model in some programs.</source>
        <translation>頭と目の向きも送ります。ソフトによってはモデルがゆがみます。</translation>
    </message>
    <message>
        <source>Swap left and right in what is sent as VMC.</source>
        <translation>VMC で送る顔の左右を入れ替えます。</translation>
    </message>
    <message>
        <source>A UDP port that takes only actions. 0 turns it off.</source>
        <translation>アクションだけを受け付ける UDP ポートです。0 でオフになります。</translation>
    </message>
</context>
</TS>
