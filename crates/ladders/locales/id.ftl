### Indonesian. Model-made from en.ftl, whose comments explain each entry.

## Numbers, lists and sentences

decimal-mark = ,
group-mark = .
percent = { $number }%
sentence = { $clause }.
list-and = { $items } dan { $last }
list-or = { $items } atau { $last }
list-more = { NUMBER($count) } lainnya
number-run = { $first } sampai { $last }
quotation = “{ $words }”
time-seconds = { $count } detik
time-minutes = { $count } menit
time-hours = { $count } jam
time-days = { $count } hari
time-years = { NUMBER($count) } tahun
time-ages = berabad-abad

## The board

board-title = Ular Tangga
board-start = MULAI
board-finish = SELESAI
board-start-short = MUL
board-finish-short = SEL
board-off = LUAR
board-pupil = Nama:
board-contents = { NUMBER($count) } kotak dengan { $features }
board-description = Papan { $count } kotak dengan { $features }
count-ladders = { NUMBER($count) } tangga
count-snakes = { NUMBER($count) } ular
count-actions = { NUMBER($count) } perintah
jump-name = { $kind ->
    [snake] ular dari { $from } ke { $to }
   *[ladder] tangga dari { $from } ke { $to }
}
action-forward = Maju { $count } langkah
action-back = Mundur { $count } langkah
action-start = Kembali ke awal
action-again = Lempar lagi
action-miss = Lewati { $count } giliran
heat-visits = Rata-rata giliran yang dimulai di tiap kotak dalam satu permainan
heat-turns-left = Rata-rata sisa giliran dari tiap kotak sampai selesai
heat-reach = Persentase permainan dengan giliran yang berakhir di tiap kotak
heat-after = Persentase permainan di tiap kotak setelah { NUMBER($count) } giliran
chart-description = Grafik lama permainan
chart-shares = { $size ->
    [1] Persentase permainan
   *[other] Persentase permainan, per rentang { NUMBER($size) }
}
poster-tile = Baris { $row } dari { $rows }, lembar { $column } dari { $columns }. Gunting garis putus-putus jika ada, lalu tempelkan tepi itu di atas lembar sebelahnya.

## The rules

rule-start = { $square ->
    [0] Setiap pemain menaruh pion di { board-start }, tepat sebelum kotak 1.
   *[other] Setiap pemain menaruh pion di { board-start }, yaitu kotak { $square }.
}
rule-idle = { $kind ->
    [ladder] Tangga di kotak itu tidak berlaku bagi pion yang ditaruh di sana.
    [snake] Ular di kotak itu tidak berlaku bagi pion yang ditaruh di sana.
   *[sign] Tanda di kotak itu tidak berlaku bagi pion yang ditaruh di sana.
}
rule-take-turns = Tentukan siapa yang jalan duluan, lalu bermainlah bergiliran.
rule-fixed-number = Saat giliranmu, angkamu selalu { $number }.
rule-roll = { $count ->
    [1] Saat giliranmu, lempar dadu.
    [2] Saat giliranmu, lempar kedua dadu dan jumlahkan angkanya.
   *[other] Saat giliranmu, lempar { $count } dadu (atau satu dadu { $count } kali) dan jumlahkan angkanya.
}
rule-spin = { $count ->
    [1] Saat giliranmu, putar roda angka.
    [2] Saat giliranmu, putar roda angka dua kali dan jumlahkan hasilnya.
   *[other] Saat giliranmu, putar roda angka { $count } kali dan jumlahkan hasilnya.
}
rule-spin-digits = { $count ->
    [1] Saat giliranmu, dapatkan satu angka sesuai petunjuk di lembar roda angka.
   *[other] Saat giliranmu, dapatkan { $count } angka sesuai petunjuk di lembar roda angka, lalu jumlahkan.
}
rule-move = Majukan pionmu sebanyak angka itu, mengikuti arah panah.
any-roll = angka { $numbers }
any-total = jumlah { $numbers }
any-double = { $count ->
    [2] dua angka yang sama (angka kembar)
   *[other] angka yang sama { $count } kali
}
rule-enter = Setiap kali pionmu ada di { board-start }, kamu harus mendapat { $rolls } untuk keluar.
rule-enter-move = Lalu majulah sebanyak angka itu.
rule-enter-square = Lalu taruh pionmu di kotak { $square } dan berhenti di sana.
rule-enter-wait = Jika mendapat angka lain, tetaplah di tempat.
rule-words = Jika berhenti di kata atau gambar, sebutkan dengan lantang. Jika isinya soal, jawablah.
rule-quiz = Jika angkamu membawamu ke kata, gambar, atau soal, sebutkan atau jawablah.
rule-question-sheet = Untuk kotak bertanda “{ $mark }”, cari nomornya di lembar “{ kit-questions }”.
rule-cards-face-down = Kocok kartu, lalu tumpuk dalam keadaan tertutup. Jika berhenti di “?”, ambil kartu teratas dan jawab soalnya. Lalu taruh kartu itu di bawah tumpukan.
rule-cards-face-up = Kocok kartu, lalu tumpuk dengan soal menghadap ke atas. Jika berhenti di “?”, jawab kartu teratas. Balik kartu untuk memeriksa jawabanmu, lalu taruh di bawah tumpukan.
rule-key = Pemain lain mencocokkannya dengan kunci jawaban.
rule-no-penalty = Kalau salah, tidak ada hukuman.
rule-penalty = Jika salah, kembalilah ke tempatmu sebelum melangkah tadi, dan giliranmu selesai.
rule-quiz-ladder = Di kaki tangga, kamu hanya boleh naik jika jawabanmu benar.
rule-quiz-exempt = Tulisan di dekat kepala ular atau tanda bulat tidak perlu dijawab.
rule-ladder = Jika berhenti di kaki tangga, naiklah ke puncaknya. Tanda ▲ menunjukkan tujuannya.
rule-snake = Jika berhenti di kepala ular, meluncurlah turun ke ekornya. Tanda ▼ menunjukkan tujuannya.
any-sign = tanda seperti { $sign }
rule-forward = Jika berhenti di { $signs }, majulah sebanyak yang tertulis.
rule-back = Jika berhenti di { $signs }, mundurlah sebanyak yang tertulis.
rule-to-start = Jika berhenti di { $signs }, kembalikan pionmu ke { board-start }.
rule-again = Jika berhenti di { $signs }, kamu langsung jalan sekali lagi.
rule-again-once = Kalaupun angkamu juga memberi kesempatan tambahan, kamu tetap hanya mendapat satu.
rule-miss = Jika berhenti di { $signs }, giliranmu selesai.
rule-miss-even-so = Jika berhenti di { $signs }, giliranmu selesai, walaupun angkamu memberi kesempatan tambahan.
rule-miss-wait = Lalu lewati giliranmu sebanyak yang tertulis.
rule-chain = Jika ular atau tangga membawamu ke kepala ular atau kaki tangga lain, ikuti juga yang itu.
rule-no-chain = Jika ular atau tangga membawamu ke kepala ular atau kaki tangga lain, tetaplah di sana. Ikuti satu saja setiap kali jalan.
rule-chain-signs = Jika ular, tangga, atau tanda membawamu ke ular, tangga, atau tanda lain, ikuti juga yang itu.
rule-no-chain-signs = Jika ular, tangga, atau tanda membawamu ke ular, tangga, atau tanda lain, tetaplah di sana. Ikuti satu saja setiap kali jalan.
rule-lucky = Jika mendapat { $rolls }, jalankan pionmu. Setelah itu kamu boleh jalan sekali lagi, walaupun tadi pionmu tidak bisa melangkah.
rule-third-free = Kesempatan tambahan ini tidak dibatasi.
rule-third-stop = { $board ->
    [again] Jika itu terjadi tiga kali berturut-turut, pada kali ketiga jalanlah seperti biasa, lalu giliranmu selesai, walaupun kamu berhenti di “{ action-again }”.
   *[plain] Jika itu terjadi tiga kali dalam satu giliran, pada kali ketiga jalanlah seperti biasa, lalu giliranmu selesai.
}
rule-third-undo = { $board ->
    [again] Jika itu terjadi tiga kali berturut-turut, jangan jalan pada kali ketiga. Kembalilah ke tempatmu di awal giliran, dan giliranmu selesai.
   *[plain] Jika itu terjadi tiga kali dalam satu giliran, jangan jalan pada kali ketiga. Kembalilah ke tempatmu di awal giliran, dan giliranmu selesai.
}
rule-third-restart = { $board ->
    [again] Jika itu terjadi tiga kali berturut-turut, jangan jalan pada kali ketiga. Kembalilah ke { board-start }, dan giliranmu selesai.
   *[plain] Jika itu terjadi tiga kali dalam satu giliran, jangan jalan pada kali ketiga. Kembalilah ke { board-start }, dan giliranmu selesai.
}
rule-share = Satu kotak boleh ditempati berapa pun pion.
rule-bump = Jika giliranmu berakhir di kotak yang ditempati pion lain, semua pion lain itu kembali ke { board-start }.
rule-bump-frees = Jika giliranmu berakhir di kotak yang ditempati pion lain, semua pion lain itu kembali ke { board-start } dan tidak perlu lagi melewatkan giliran.
rule-pass = Tidak perlu angka pas untuk selesai: cukup mencapai atau melewati kotak { $goal }.
rule-pass-by-ladder = Tidak perlu angka pas untuk selesai: cukup mencapai atau melewati kotak { $goal }, boleh juga dengan naik tangga.
rule-exact = Kamu harus berhenti tepat di kotak { $goal }.
rule-stay = Jika angkamu terlalu besar, tetaplah di tempat.
rule-bounce = Jika angkamu terlalu besar, majulah sampai { $last }, lalu mundur sebanyak sisanya.
rule-play-on-stay = Jika terlewat, teruslah bermain. Jika angkamu akan membawamu melewati kotak { $last }, tetaplah di tempat.
rule-play-on-bounce = Jika terlewat, teruslah bermain. Jika angkamu akan membawamu melewati kotak { $last }, majulah sampai { $last }, lalu mundur sebanyak sisanya.
rule-bounce-square = Kotak tempatmu berhenti berlaku seperti biasa.
rule-bounce-jumps = Ular dan tangga di tempatmu berhenti berlaku seperti biasa.
rule-win = Pemain pertama yang sampai di { board-finish }, yaitu kotak { $goal }, adalah pemenangnya!

## Printed sheets

kit-rules = Cara bermain
kit-cut-outs = Gunting dan mainkan
kit-counters = Pion
kit-counters-how = Gunting satu untuk setiap pemain. Supaya lebih awet, tempelkan dulu lembar ini pada karton.
kit-dice = Dadu
kit-dice-how = Gunting mengikuti garis utuh dan lipat pada garis putus-putus, dengan mata dadu di luar. Lalu rekatkan tiap lidah di balik sisi yang bertemu dengannya.
kit-glue = lem
kit-spinner = Roda angka
kit-spinner-how = Luruskan satu ujung klip kertas sebagai jarum. Masukkan ujung pensil ke lengkung klip, tahan di titik tengah, lalu sentil klipnya. Jika berhenti di garis, putar lagi.
kit-spinner-loaded = Beberapa angka sengaja dibuat lebih sering keluar.
kit-digits = Untuk mendapat satu angka, putar { $count } kali dan tulis hasilnya berurutan.
kit-digits-round = Gabungannya menjadi angkamu, dan { $zeros } berarti { $last }.
kit-digits-bounded = Gabungannya menjadi angkamu. Jika hasilnya { $zeros } atau lebih dari { $last }, ulangi.
kit-digits-table = Cari hasilnya di tabel. Tulisan tebal menunjukkan angkamu atau memintamu mengulang.
kit-table = Tabel roda angka
kit-table-again = ulang
kit-questions = Daftar soal
kit-cards = Kartu soal
kit-cards-how = Gunting mengikuti garis putus-putus.
kit-cards-two-sided = Cetak lembar ini dan lembar berikutnya bolak-balik pada satu kertas, dibalik pada sisi panjang. Gunting mengikuti garis putus-putus.
kit-cards-backs = Jawaban
kit-key = Kunci jawaban
kit-key-by-card = { $title }: menurut nomor kartu

## Printouts and word lists

print-small-squares = lebar kotak hanya { $size } mm di kertas ini; ukuran poster lebih lega
print-questions = tulisan di { NUMBER($count) } kotak tidak muat pada ukuran 7 poin, jadi dicetak di lembar tersendiri dengan nomornya
print-two-sided = cetak lembar { $first } sampai { $last } bolak-balik, dibalik pada sisi panjang
print-label-too-long = tulisan di kotak { $square } lebih dari { NUMBER($most) } karakter; persingkat tulisannya
print-no-questions = tidak ada kata untuk dijadikan kartu
print-too-large = gambar di semua kotak berukuran { $size } MB, padahal batasnya { $most }; kurangi salinan dalam sekali cetak, atau pakai papan yang lebih kecil
words-too-many = daftar ini berisi kata untuk { $last } kotak, termasuk baris kosong, tetapi papan hanya punya { $squares }
words-none = daftar ini belum berisi kata; tulis satu kata per baris
words-no-room = tidak ada kotak di papan ini yang bisa diisi kata; pakai papan yang lebih besar
words-copies = satu set papan ini bisa berisi 1 sampai { $most } salinan
words-too-few = kata-kata ini hanya menghasilkan { $count } halaman berbeda; tambah kata, atau kurangi salinan
words-no-actions = kolom Perintah diabaikan, dan papan tetap memakai perintahnya sendiri
words-repeated = { NUMBER($count) } kata yang berulang diabaikan, supaya semua kata muncul sama seringnya
words-left-over = satu papan hanya memuat { NUMBER($room) } dari { NUMBER($count) } kata
words-side-by-side = ada kotak bersebelahan yang katanya sama; tambah lagi katanya

## A move

player-name = Pemain { $number }
player-computer = Komputer { $number }
move-throw = { $name } mendapat angka { $roll }
move-lands = berhenti di { $square }
move-reaches = sampai di { $square }
move-moves = melangkah ke { $square }
move-bounces = memantul dari { $last } ke { $square }
move-past-goal = { $square ->
    [0] tetap di titik awal karena langkahnya akan melewati tujuan
   *[other] tetap di { $square } karena langkahnya akan melewati tujuan
}
move-past-end = { $square ->
    [0] tetap di titik awal karena langkahnya akan melewati kotak terakhir
   *[other] tetap di { $square } karena langkahnya akan melewati kotak terakhir
}
move-waits = menunggu di titik awal sampai mendapat { $numbers }
move-enters = masuk di kotak { $square }
move-forfeits = { $square ->
    [0] harus kembali ke awal karena mendapat angka mujur tiga kali berturut-turut
   *[other] harus kembali ke { $square } karena mendapat angka mujur tiga kali berturut-turut
}
move-right = menjawab { $question } dengan benar
move-wrong = salah menjawab { $question }
move-returns = { $square ->
    [0] kembali ke awal
   *[other] kembali ke { $square }
}
move-climbs = naik tangga ke { $square }
move-slides = meluncur turun lewat ular ke { $square }
move-forward = maju { $count } langkah ke { $square }
move-back = mundur { $count } langkah ke { $square }
move-chain = melompat { $count } kali beruntun ke { $square }
move-must-miss = harus melewatkan { $count } giliran

## A match

match-label = Tulisannya { $words }.
match-passed = Tujuan sudah terlewati, dan itu cukup.
match-passed-exact = Tujuan terlewati, padahal harus berhenti tepat di sana.
match-bumps = Akibatnya, { $names } kembali ke awal.
match-again = Lempar lagi!
match-trapped = { $name } terjebak: dari sana tidak ada lemparan yang bisa membawanya ke tujuan.
match-misses = { $name } melewatkan { $count } giliran
match-is-on = { $square ->
    [0] { $name } ada di titik awal
   *[other] { $name } ada di { $square }
}
match-now-on = { $players ->
    [1] Kamu sekarang di kotak { $square }
   *[other] { $name } sekarang di kotak { $square }
}
match-all-on = { $square ->
    [0] { $names } ada di titik awal.
   *[other] { $names } ada di { $square }.
}
match-must-miss = { $name } harus melewatkan { $count } giliran.
match-victory = { $players ->
    [1] Kamu Menang!
   *[other] { $name } Menang!
}
match-won = { $name } menang di ronde ke-{ $round }!
match-all-trapped = Tidak ada yang bisa menang: semua pion terjebak.
match-too-long = Belum ada pemenang setelah { NUMBER($count) } lemparan, jadi permainan dihentikan.

## Refused rolls

roll-impossible-total = dadu tidak bisa menghasilkan { $roll }; yang mungkin hanya { $numbers }
roll-impossible-face = dadu tidak punya angka { $face }; yang ada hanya { $numbers }
roll-dice-count = itu { $given } dadu, padahal permainan ini memakai { $expected }
roll-each-die = di permainan ini angka kembar berarti lempar lagi, jadi masukkan angka tiap dadu, misalnya 3+4
roll-game-over = permainan sudah selesai; batalkan lemparan terakhir atau mulai lagi
roll-no-question = lemparan itu tidak berhenti di kotak soal, jadi tidak mungkin salah jawab
roll-undecided = lemparan terakhir masih menunggu keputusan; putuskan dulu, atau batalkan lemparannya
roll-nothing-to-decide = tidak ada yang perlu diputuskan

## Changes to a game

edit-both = { $first }, dan { $second }
edit-tape-snakes = tutup ular di { $squares } dengan selotip
edit-tape = tutup isi kotak { $squares } dengan selotip
edit-two-dice = pakai dua dadu
edit-one-die = pakai satu dadu biasa
edit-spinner = pakai roda angka 1 sampai { $sides }
edit-goal = adu cepat sampai kotak { $square } saja
edit-pass = hapus aturan angka pas untuk selesai
edit-bounce = pakai aturan memantul dari kotak terakhir
edit-no-bump = hapus aturan mengembalikan lawan ke awal
edit-any-roll = bolehkan mulai dengan angka berapa pun
edit-third = bolehkan angka mujur tiga kali berturut-turut
edit-no-chain = ikuti satu ular atau tangga saja tiap lemparan
edit-no-quiz = bolehkan tetap melangkah walau salah jawab
edit-other = main dengan { $rule }
change-remove = hapus { $jump }
change-add = tambahkan { $jump }
change-replace = ganti { $old } dengan { $new }
change-move = { $end ->
    [head] pada ular dari { $from } ke { $to }, pindahkan kepalanya ke { $square }
    [tail] pada ular dari { $from } ke { $to }, pindahkan ekornya ke { $square }
    [foot] pada tangga dari { $from } ke { $to }, pindahkan kakinya ke { $square }
   *[top] pada tangga dari { $from } ke { $to }, pindahkan puncaknya ke { $square }
}
advice-end-wait = anggap menang lemparan yang melewati tujuan, supaya tidak perlu menunggu angka pas
advice-end-traps = anggap menang lemparan yang melewati tujuan, supaya tidak ada pion yang terjebak di dekatnya
advice-more-minutes = minta { $minutes } menit atau lebih
advice-fewer-minutes = minta { $minutes } menit atau kurang
advice-more-squares = pakai lebih dari { $count } kotak
advice-fewer-squares = pakai kurang dari { $count } kotak

## Slips in a board

slip-on-goal = kotak { $square } adalah tujuan, jadi lompatan atau perintah di sana tidak pernah berlaku
slip-answer-alone = kotak { $square } punya jawaban, tetapi tidak punya tulisan sebagai soalnya
slip-label-like-action = tulisan di kotak { $square } mirip perintah, tetapi tulisan tidak berpengaruh apa-apa; supaya berlaku, jadikan itu perintah kotak tersebut

## Spreadsheet words

read-square = kotak, petak, nomor kotak, no kotak, no. kotak, nomor petak, no petak, no. petak, di kotak
read-number = nomor
read-word = kata, kata-kata, kosakata, kosa kata, soal, soal-soal, pertanyaan, tulisan, teks, kalimat, kata atau soal, kata atau pertanyaan
read-answer = jawaban, jawab, kunci, kunci jawaban, jawaban benar, jawaban yang benar
read-option = pilihan, opsi
read-action = perintah, aksi, tindakan, instruksi
read-from = dari, dari kotak, dari petak, asal, awal, kotak asal, kotak awal, petak asal, petak awal, mulai dari
read-to = ke, ke kotak, ke petak, menuju, menuju ke, pindah ke, tujuan, akhir, kotak tujuan, kotak akhir, petak tujuan, petak akhir, sampai
read-type = jenis, tipe, macam
read-snake = ular, ular-ular
read-ladder = tangga, tangga-tangga
read-do-forward = maju, majulah, majukan, ke depan, kedepan, maju ke depan, maju kedepan, majulah ke depan
read-do-back = mundur, mundurlah, mundurkan, kembali, kembalilah, kembalikan, balik, ke belakang, kebelakang, mundur ke belakang, mundur kebelakang, mundurlah ke belakang, mundur kembali
read-do-start = awal, mulai, mulailah, permulaan, start, keawal, titik awal, garis awal, posisi awal, titik mulai, garis mulai, garis start, dari awal, mulai dari awal, mulailah dari awal, mulai lagi dari awal, mulai kembali dari awal, mulai ulang dari awal
read-do-again = lagi, sekali lagi, satu kali lagi, ulang, ulangi, ulangilah, mengulang, tambahan, ekstra, satu giliran lagi, satu giliran tambahan, lempar kembali, lempar dadu kembali, lempar kembali dadu, melempar kembali, kocok kembali, kocok dadu kembali, putar kembali, main kembali
read-do-miss = lewati, lewatkan, lewat, melewati, melewatkan, dilewati, terlewat, hilang, kehilangan, tunggu, tunggulah, menunggu, berhenti, berhentilah, istirahat, beristirahat, diam, tidak main, tidak bermain, tidak jalan, tidak boleh main, tidak boleh jalan, tidak dapat, tidak mendapat
read-do-turn = giliran, giliranmu, putaran, ronde, kali, kali giliran, kali putaran, kesempatan
read-do-die = dadu, dadunya, dadumu
read-do-square = kotak, petak, langkah
read-do-to = ke, di, pada, menuju, sampai, hingga, dari, nomor, no, angka
read-do-nothing = lempar, lemparlah, lemparkan, melempar, lemparan, kocok, kocoklah, mengocok, putar, putarlah, main, bermain, jalan, jalanlah, jalankan, berjalan, melangkah, melangkahlah, pindah, pindahkan, bergerak, pergi, pion, pionmu, pionnya, bidak, bidakmu, kamu, kau, anda, harus, boleh, silakan, silahkan, ayo, dapat, mendapat, sebanyak, sejauh, selama, berikutnya, selanjutnya, dulu, saja, ya
read-numbers = satu/sekali/selangkah/sekotak/sepetak, dua, tiga, empat, lima, enam, tujuh, delapan, sembilan, sepuluh

## The terminal

play-goal = Yang pertama sampai di { $square } menang.
play-signs = ▲ berarti tangga dan ▼ ular, diikuti kotak tujuannya.
play-bot = Robot { $number }
play-not-real-dice = Dadu dilempar otomatis; untuk mengetik hasil dadumu sendiri, pakai --real-dice.
play-estimates = Peluang bertanda ~ adalah perkiraan dari simulasi permainan.
play-nothing-to-undo = Tidak ada lemparan yang bisa dibatalkan.
play-undone = { $square ->
    [0] Lemparan { $roll } dibatalkan. { $name } kembali di titik awal.
   *[other] Lemparan { $roll } dibatalkan. { $name } kembali di { $square }.
}
play-type-roll = Ketik hasil tiap lemparan, lalu tekan Enter.
play-type-each = Ketik angka tiap dadu, misalnya { $example }, lalu tekan Enter.
play-type-total = Ketik jumlahnya, atau angka tiap dadu seperti { $example }, lalu tekan Enter.
play-unfinished = Permainan belum selesai.
play-saved =
    Permainan belum selesai, dan disimpan sebagai { $path }
    Untuk melanjutkannya, jalankan: ladders play --resume
play-commands = Ketik u untuk membatalkan lemparan, s untuk posisi semua pemain, ? untuk aturan, atau q untuk keluar.
play-question = Soal: { $words }
play-answer = Jawaban: { $words }
play-no-answer = Papan tidak punya jawaban untuk soal ini.
play-unmoved = Tidak ada yang bergerak.
play-refused = Tidak ada yang bergerak: { $why }.
play-not-a-roll = { $entry } bukan hasil lemparan
play-not-a-command = `{ $entry }` bukan hasil lemparan atau perintah.
play-not-a-verdict = `{ $entry }` bukan y atau n.
track-undone = lemparan { $roll } dibatalkan
track-again = boleh melempar sekali lagi
track-bumped = tergusur: { $place }
track-put-back = dikembalikan: { $place }
track-nothing-to-undo = tidak ada lemparan untuk dibatalkan
track-not-a-roll = `{ $entry }` bukan lemparan; ketik angka atau dadu seperti 3+4, u untuk membatalkan, atau q untuk keluar
track-no-quiz = `{ $entry }` berarti salah jawab, padahal permainan ini tanpa kuis; hapus x-nya, atau pakai --quiz 0.8
track-no-question-yet = saat itu belum ada soal; taruh x pada lemparan atau langkah yang berhenti di kotak soal
play-ask-verdict = Jawaban { $name } benar?
play-ask-roll = { $square ->
    [0] Giliran { $name }, dari titik awal:
   *[other] Giliran { $name }, dari { $square }:
}
play-how-to-judge = Sebutkan jawabannya, lalu ketik y jika benar atau n jika salah.
play-how-to-see = Ketik a untuk melihatnya.
play-how-to-roll = Tekan Enter untuk melempar dadu.
play-chances = Peluang: { $chances }.
play-estimated-chances = Perkiraan peluang: { $chances }.
play-round = Ronde { $number }
play-wins = { $name } menang!
play-nobody-wins = Tanpa pemenang
play-paused = Dijeda
play-moves = { $name } melangkah
play-to-answer = { $name } menjawab
play-again = { $name } lagi!
play-to-roll = Giliran { $name }
play-dice = Dadu:
play-too-small = Jendela kekecilan.
play-make-larger = Perbesar (80x24 sudah cukup), atau tekan q dan pakai --plain.
play-waits = Permainan menunggu.
key-space = Spasi
key-new = main lagi
key-go-on = lanjut
key-pause = jeda
key-right = benar
key-wrong = salah
key-roll = lempar
key-undo = urung
key-slower = lambat
key-faster = cepat
key-help = bantuan
key-quit = keluar
key-answer = lihat jawaban
help-keys = Tombol
help-rules = Aturan
help-back = Tombol apa saja untuk kembali
help-more = ↑↓ gulir, tombol lain kembali
help-pause = Jeda, atau lanjutkan.
help-roll = Lempar dadu, atau percepat robot. Bisa juga dengan Enter.
help-verdict = Nyatakan jawabanmu benar, atau salah.
help-answer = Tampilkan jawaban, jika papan memilikinya.
help-undo = Batalkan lemparan terakhir pemain manusia. Angka dadu yang sama akan keluar lagi.
help-pace = Main lebih cepat atau lebih lambat. Robot kini menunggu { $seconds } detik.
help-scroll = Gulir papan yang terlalu besar untuk jendela.
help-quit = Keluar. Permainan yang belum selesai disimpan untuk `ladders play --resume`.
help-trapped = Pemain bertanda × terjebak, dan tidak bisa mencapai tujuan dari sana.
help-waiting = Pemain bertanda ‖ harus melewatkan giliran.

## The web page: refused edits

fault-squares = papan harus berisi 2 sampai { $most } kotak, bukan { $count }
fault-columns = satu baris harus berisi 1 sampai { NUMBER($most) } kotak
fault-jump-off-board = ujung { $jump } ada di luar papan; kedua ujungnya harus di kotak 1 sampai { $last }
fault-jump-from-goal = { $jump } dimulai di kotak terakhir, tempat permainan berakhir
fault-conflict = { $one } dan { $other } akan sama-sama dimulai di kotak { $square }; hapus dulu salah satunya
fault-cycle = ular dan tangga dari { $squares } akan sambung-menyambung tanpa akhir; hapus salah satunya
fault-label-off-board = ada tulisan di kotak { $square }, di luar papan; tulisan harus di kotak 1 sampai { $last }
fault-start = kotak awal harus sebelum kotak kemenangan, yaitu { $goal }
fault-goal = kotak kemenangan harus dari { $first } sampai { $last }
fault-entry = “{ page-entry }” harus berupa kotak di atas { $start } dan di bawah { $goal }
fault-entry-alone = isi dulu “{ page-enter }”
fault-no-again = tidak satu pun “{ page-again-rolls }” bisa keluar dari dadu ini
fault-no-entry = tidak satu pun “{ page-enter }” bisa keluar dari dadu ini
fault-action-on-jump = kotak { $square } tidak bisa berisi “{ $action }” sekaligus { $jump }; hapus dulu salah satunya
fault-action-off-board = “{ $action }” di kotak { $square } ada di luar papan atau membawa pion keluar papan; harus tetap di kotak 1 sampai { $last }
fault-action-on-goal = kotak { $square } adalah kotak terakhir, tempat permainan berakhir, jadi tidak bisa diberi perintah
fault-action-count = perintah harus memindahkan pion 1 kotak atau lebih, atau melewatkan 1 sampai 9 giliran
fault-weights = “{ page-weights }” berisi { $count } angka untuk dadu bersisi { $faces }; isi satu angka untuk tiap sisi, atau kosongkan
fault-bounce = angka { $roll } bisa memantulkan pion keluar dari papan { $count } kotak; pakai dadu berangka lebih kecil, atau ubah “{ page-overshoot }”
fault-endless-turn = dengan dadu ini setiap lemparan akan memberi lemparan tambahan; ubah “{ page-again }” atau dadunya
fault-doubles = “{ page-again-doubles }” perlu dua dadu atau lebih; ubah dadunya atau “{ page-again }”
fault-impossible-entry = “{ page-enter }” berisi { $roll }, yang tidak mungkin keluar dari dadu ini
fault-impossible-again = “{ page-again-rolls }” berisi { $roll }, yang tidak mungkin keluar dari dadu ini
fault-no-questions = tidak ada kotak yang tulisannya bisa dijadikan soal, jadi tidak ada yang ditanyakan
fault-list-too-long = { $problem }; hapus sebagian, atau perbesar papan di “{ page-name-and-size }”
fault-no-design = tidak ditemukan papan yang cocok; { $advice }
fault-other-order = coba jumlah menit lain, atau papan baru berukuran bebas
fault-either = { $advice }, atau { $other }
fault-tape = { $advice }, atau pilih “{ page-adjust-this-one }”, yang juga bisa memindahkan dan menambah lompatan
fault-endless-bumps = pion mungkin saling mengembalikan ke awal tanpa henti; matikan aturan itu, atau ubah dadunya

## The web page

page-language-offline = bahasa itu perlu internet saat pertama dipakai; sambungkan, lalu pilih lagi
page-language = Bahasa
page-tab-play = Main
page-tab-make = Buat
page-tab-explore = Jelajah
page-tab-saved = Tersimpan
page-short-of-memory = perangkat ini tidak bisa menyelesaikan prosesnya; mungkin memorinya kurang
page-about = Kira-kira { $time } untuk { $count } pemain
page-about-estimated = { page-about } (taksiran)
page-jump-ends = { $from } ke { $to }
page-likeliest = { $players ->
    [1] giliran adalah lama yang paling mungkin
   *[other] ronde adalah lama yang paling mungkin
}
page-half-the-time = { $limit }, pada separuh permainan
page-99-in-100 = { $limit }, pada 99 dari 100 permainan
page-roll-doubles-to = Dapat { $roll } dari angka kembar, ke kotak { $square }
page-roll-to = Dapat { $roll }, ke kotak { $square }
page-after-turns = Setelah { NUMBER($count) } giliran
page-shorter-name = { $title }, versi singkat
page-shorter-intro = Rata-rata lama permainan untuk { $count } pemain, jika kamu…
page-play-it-so = Main begini
page-show-all-ways = Lihat semua { $count } cara
page-million = 1 juta
page-billion = 1 miliar
page-give-or-take = hasil simulasi, plus minus { $error }
page-exact-average = { $players ->
    [1] rata-rata eksak, dalam giliran
   *[other] rata-rata eksak, dalam ronde
}
page-longest-game = { $players ->
    [1] giliran pada permainan terlama
   *[other] ronde pada permainan terlama
}
page-games-played = { $games } permainan dimainkan.
page-seats-won = Kemenangan menurut urutan main: { $shares }.
page-go-forward = Maju
page-go-back = Mundur
page-remove-action = Hapus perintah di kotak { $square }
page-added-jump = Ditambahkan: { $jump }.
page-remove-jump = Hapus { $jump }
page-whole-number = isi “{ $field }” dengan bilangan bulat
page-fewer-players = Kurangi pemain
page-more-players = Tambah pemain
page-opened = { $file } sudah dibuka.
page-from = Dari
page-to = Ke
page-not-opened = { $file } tidak bisa dibuka.
page-title-change-board = { $title }: ganti papan
page-minutes-refused = isi menit dengan angka di atas 0, misalnya 10 atau 7,5
page-count-squares = { NUMBER($count) } kotak
page-designed-name = { $time } untuk { $players }
page-nearest = Inilah hasil yang paling mendekati.
page-how-to-edit = Ketuk dua kotak untuk menambah ular atau tangga, atau satu kotak untuk kata atau perintah. Seret ujung ular atau tangga untuk memindahkannya.
page-undo-brings-back = Ketuk Urungkan untuk mengembalikannya.
page-removed-jump = Dihapus: { $jump }.
page-square-has = Kotak { $square }: { $feature }.
page-square-number = Kotak { $square }
page-enter-leads = Enter menghubungkan { $square } ke sini.
page-enter-starts = Enter memulai lompatan di sini.
page-tap-where = Ketuk kotak tujuannya, atau ketuk pensil untuk kata atau perintah.
page-moved-jump = Sekarang menjadi { $jump }.
page-words-or-action = Kata atau perintah untuk kotak { $square }
page-removed-action = Perintah “{ $words }” di kotak { $square } dihapus.
page-replaced-action = Perintah “{ $words }” di kotak { $square } diganti.
page-removed-label = Tulisan “{ $words }” di kotak { $square } dihapus.
page-replaced-label = Tulisan “{ $words }” di kotak { $square } diganti.
page-removed-answer = Jawaban “{ $words }” di kotak { $square } dihapus.
page-replaced-answer = Jawaban “{ $words }” di kotak { $square } diganti.
page-count-labels = { NUMBER($count) } tulisan
page-count-answers = { NUMBER($count) } jawaban
page-two-squares = ular atau tangga perlu dua kotak yang berbeda
page-replaced-jump = Kini { $old } diganti dengan { $new }.
page-removed = Dihapus: { $what }.
page-time-or-fewer = { $players ->
    [1] giliran ({ $time }) atau kurang
   *[other] ronde ({ $time }) atau kurang
}
page-or-fewer = { $players ->
    [1] giliran atau kurang
   *[other] ronde atau kurang
}
page-average-for = rata-rata untuk { $count } pemain
page-average-alone = giliran rata-rata, jika main sendiri
page-9-in-10 = { $limit }, pada 9 dari 10 permainan
page-seconds-a-turn = Waktu dihitung { $count } detik per giliran.
page-my-name = { $title } versiku
page-deleted-board = Papan “{ $title }” dihapus.
page-copy-name = Salinan { $title }
page-replaced-picture = Gambar “{ $word }” diganti.
page-removed-picture = Gambar “{ $word }” dihapus.
page-no-such-word = Tidak ada kata di papan ini yang cocok dengan nama { $files }.
page-added-pictures = { $count } gambar ditambahkan.
page-remove-picture = Hapus gambar { $word }
page-add-picture = Tambah gambar { $word }
page-picture-too-large = “{ $file }” terlalu besar; perkecil hingga maksimal { $most } MB
page-picture-damaged = “{ $file }” rusak atau bukan gambar; simpan ulang sebagai PNG atau JPEG
page-cannot-scale = peramban ini tidak bisa mengubah ukuran gambar
page-pictures-not-saved = Penyimpanan peramban ini diblokir atau penuh, jadi gambar hanya bertahan selama kunjungan ini.
page-overshoot = Jika melewati kotak terakhir
page-again = Lempar lagi
page-again-rolls = Angka untuk lempar lagi
page-again-doubles = Setelah angka kembar
page-third = Jika tiga kali berturut-turut
page-enter = Angka untuk mulai
page-entry = Kotak masuk setelah mulai
page-weights = Bobot sisi dadu
page-bump = Lawan kembali ke awal jika giliran berakhir di kotaknya
page-quiz = Kuis: jawaban salah membatalkan langkah
page-chain = Ular atau tangga bisa sambung-menyambung
page-name-and-size = Nama dan ukuran
page-adjust-this-one = Sesuaikan yang ini
page-spinner = Roda angka, 1 sampai { $sides }
page-count-changes = { $count } perubahan
page-rule-in-brief = { $rule }: { $value }
page-right-answers = Jawaban benar dari 100, untuk pemain komputer dan perhitungan
page-1-to-100 = isi angka dari 1 sampai 100
page-reach-or-pass = Yang pertama mencapai atau melewati { $goal } menang.
page-hit-exactly = Pion harus berhenti tepat di kotak { $goal }. Untuk “adu cepat sampai { $goal }”, pilih “{ page-win-anyway }” di atas.
page-dice-hint = 2d8, atau 1,2,5
page-no-empty-square = tidak ada kotak kosong yang bisa diisi soal; isi nomor kotaknya
page-type-words = ketik kata atau soal untuk kotak ini
page-square-says = Kotak { $square } bertuliskan “{ $words }”.
page-paste-words = tempel atau ketik kata-katanya, satu per baris
page-sample-words = sapi, ayam
page-answer = Jawaban:
page-remove-label = Hapus tulisan di kotak { $square }
page-ready = Siap dimainkan tanpa internet
page-so-far = { $count } sejauh ini
page-estimated = Peluang bertanda ≈ adalah perkiraan dari simulasi banyak permainan.
page-rolled = Dapat { $roll }
page-is-rolling = { $name } sedang melempar…
page-roll-for = Lempar untuk { $name }
page-game-on = Permainan di { $title }
page-question-for = { $players ->
    [1] Soal untukmu
   *[other] Soal untuk { $name }
}
page-roll-number = Lemparan ke-{ $number }.
page-first-to = Yang pertama sampai di kotak { $square } menang.
page-game-took = Permainan selesai dalam { NUMBER($count) } lemparan.
page-turn-of = Sekarang giliran { $name }.
page-goes-first = { $name } jalan duluan
page-you-start = { $square ->
    [0] Kamu mulai dari luar papan
   *[other] Kamu mulai dari kotak { $square }
}
page-dice-so-far = Sejauh ini { $dice }.
page-which-die = { $players ->
    [1] Dadu ke-{ $number } dari { $dice }?
   *[other] Dadu ke-{ $number } dari { $dice } untuk { $name }?
}
page-what-roll = { $players ->
    [1] Kamu dapat berapa?
   *[other] { $name } dapat berapa?
}
page-type-on = { $digits }… Lanjut ketik, atau tekan Enter.
page-removed-player = { $name } dihapus.
page-name-of-player = Nama pemain { $number }
page-is-computer = Pemain { $number } adalah komputer
page-remove-player = Hapus pemain { $number }
page-must-miss = Lewati { $count } giliran
page-on-square-number = { $square ->
    [0] Mulai
   *[other] Di { $square }
}
page-to-win = peluang menang
page-nobody-wins = Peluang tidak ada pemenang adalah { $chance }.
page-house-rules-absent = Aturan khususmu tidak dipakai di papan ini.
page-designed-for = Papan ini dirancang untuk { $count } pemain.
page-seat = Urutan { $count }
page-there-are = Yang tersedia: { $names }.
page-standing = { $square ->
    [0] { $name } di titik awal
   *[other] { $name } di { $square }
}
page-count-rolls = { NUMBER($count) } lemparan
page-delete-game = Hapus permainan di { $title }
page-deleted-game = Permainan { $players } di { $title } dihapus.
page-bring-back-game = Pulihkan permainan di { $title }
page-bring-back-board = Pulihkan papan { $title }
page-bin-days = Permainan dan papan disimpan di sini selama { $count } hari.
page-delete-items = Hapus { $count } simpanan
page-delete-named-board = Hapus papan “{ $title }”
page-safari-clears = Safari menghapus papan dan permainan di halaman ini jika kamu memakai Safari selama 7 hari tanpa kembali ke sini. Supaya tidak hilang, tambahkan dulu Ladders ke Layar Utama atau Dock, atau simpan tiap papan sebagai berkas.
page-not-saved = Penyimpanan peramban ini diblokir atau penuh. Kamu bisa terus bermain, tetapi yang baru tidak akan tersimpan.
page-saved-by-newer = { $kind ->
    [game] Ada permainan yang disimpan oleh Ladders versi lebih baru. Perbarui untuk membukanya.
   *[other] Ada papan atau pengaturan yang disimpan oleh Ladders versi lebih baru. Perbarui untuk membukanya.
}
page-saved-damaged = { $kind ->
    [game] Ada permainan tersimpan yang rusak. Datanya dibiarkan apa adanya.
   *[other] Ada papan atau pengaturan tersimpan yang rusak. Datanya dibiarkan apa adanya.
}
page-about-mini = Permainan singkat untuk anak kecil
page-about-empty = Tanpa ular dan tangga: papan untuk diisi sendiri
page-classic = Klasik
page-empty = Kosong
page-cleared = { NUMBER($count) } lemparan di { $title } dihapus.
page-chart-unit = { $players ->
    [1] Giliran
   *[other] Ronde, dengan { $players } pemain
}
page-chart-average = rata-rata { $mean }
page-chart-simulated = Simulasi
page-chart-exact = Eksak
page-show-more = Lihat lagi (sisa { NUMBER($count) })
page-sheet = Lembar { $number }
page-sheets-and-changes = { $count } lembar, dan daftar perubahan
page-count-sheets = { $count } lembar
page-poster = Poster { $count } lembar
page-add-kit-and-key = Sertakan aturan, pion, dadu, dan kunci jawaban
page-add-kit = Sertakan aturan, pion, dan dadu
page-that-board-is-not = Papan itu tidak tersimpan di perangkat ini
page-that-game-is-not = Permainan itu tidak tersimpan di perangkat ini
page-this-link-cannot-be = Tautan ini tidak bisa dibuka
page-something-went-wrong = Terjadi kesalahan
page-ladders-new-game = Ladders: permainan baru
page-main = Utama
page-to-send-a-board = Untuk mengirim papan kepada orang lain, pakai Bagikan di menu Buat.
page-it-may-have-been = Mungkin tautannya terpotong.
page-trying-the-board-without = Mencoba papan tanpa tiap lompatan
page-the-turns-that-each = Rata-rata tambahan giliran dari tiap lompatan untuk satu pemain.
page-solving-the-game = Menghitung permainan
page-what-each-jump-does = Pengaruh tiap lompatan
page-the-luckiest-game = Permainan paling mujur
page-searching = Mencari
page-does-going-first-help = Untungkah jalan duluan?
page-no-rolls-lead-to = Tidak ada lemparan yang bisa mencapai kotak kemenangan.
page-busiest-squares = Kotak teramai
page-turns-to-go = Sisa giliran
page-chance-of-a-stop = Peluang singgah
page-turn-by-turn = Per giliran
page-shade-by = Warnai menurut
page-square-by-square = Kotak demi kotak
page-trying-each-way = Mencoba tiap cara
page-show-fewer = Ringkas
page-make-it-shorter = Persingkat
page-no-simple-change-makes = Tidak ada perubahan sederhana yang mempersingkat permainan ini.
page-games = Permainan
page-or-any-number = Atau jumlah lain
page-playing = Memainkan
page-try-it-by-chance = Uji secara acak
page-play-many-games-and = Mainkan banyak permainan, lalu lihat seberapa dekat hasilnya dengan angka di atas.
page-simulate = Simulasikan
page-turns = Giliran
page-steps = Langkah
page-action = Perintah
page-on-square = Di kotak
page-add-action = Tambah perintah
page-add-jump = Tambah lompatan
page-remove-all = Hapus semua
page-squares = Jumlah kotak
page-name = Nama
page-squares-in-a-row = Kotak per baris
page-add = Tambah
page-choose-a-board = Pilih papan
page-open-a-board-file = Buka berkas papan
page-paste-cells = Tempel sel
page-pasted-board = Papan tempelan
page-cells-from-a-spreadsheet = Sel dari lembar kerja, beserta judul kolomnya
page-make-the-board = Buat papan
page-your-boards = Papanmu
page-built-in = Bawaan
page-changes-to-the-original = Perubahan dari papan asli
page-a-new-board = Papan baru
page-only-tape-over-snakes = Hanya tutup ular
page-design-a-board = Rancang papan
page-starting-point = Mulai dari
page-minutes-at-most = Menit, maksimal
page-minutes = Menit
page-players = Pemain
page-any-size = Ukuran bebas
page-design-another = Rancang lagi
page-design-it = Rancang
page-no-other-way-was = Tidak ditemukan cara lain. Ini yang paling mendekati.
page-use-this-board = Pakai papan ini
page-it-needs-no-change = Tidak perlu diubah.
page-exact-figures = Hasil hitungan eksak.
page-working-it-out = Menghitung…
page-a-round-is-one = Dalam satu ronde, setiap pemain mendapat satu giliran.
page-game-length = Lama permainan
page-these-games-are-too = Permainan ini terlalu lama untuk dibuat grafiknya.
page-my-board = Papanku
page-undo = Urungkan
page-redo = Ulangi
page-working-out-the-length = Menghitung lama permainan
page-play-it = Mainkan
page-design = Rancang
page-share = Bagikan
page-save-file = Simpan berkas
page-print = Cetak
page-snakes-and-ladders = Ular dan tangga
page-words-and-questions = Kata dan soal
page-action-squares = Kotak perintah
page-pictures-for-printing = Gambar untuk dicetak
page-house-rules = Aturan khusus
page-blank-board = Papan kosong
page-make-a-copy = Buat salinan
page-delete-board = Hapus papan
page-add-pictures-by-name = Tambah gambar sesuai nama
page-give-the-squares-some = Isi dulu beberapa kotak dengan kata.
page-a-picture-is-printed = Gambar dicetak di atas katanya, pada semua papan di perangkat ini. Untuk menambah banyak sekaligus, namai berkas sesuai katanya, misalnya sapi.png.
page-print-this-board = Cetak papan ini
page-laying-out-the-sheets = Menata lembar
page-paper = Kertas
page-language-of-the-sheets = Bahasa pada lembar
page-size-of-the-board = Ukuran papan
page-one-sheet = Satu lembar
page-where-the-questions-go = Letak soal
page-on-the-board = Di papan
page-on-cards-with-an = Di kartu, dengan kunci jawaban
page-on-cards-with-answers = Di kartu, dengan jawaban di baliknya
page-a-line-for-the = Baris untuk nama siswa
page-pictures-only-without-their = Gambar saja, tanpa katanya
page-outlines-only-to-colour = Garis saja, untuk diwarnai
page-a-class-set-each = Satu set untuk sekelas: kata di tiap salinan diulang dan diacak
page-copies = Jumlah salinan
page-your-own-lines-after = Tulisanmu sendiri, setelah aturan
page-use-the-word-in = Buatlah kalimat dengan kata itu.
page-print-or-save-as = Cetak atau simpan PDF
page-one-die = Satu dadu
page-two-dice = Dua dadu
page-three-dice = Tiga dadu
page-stay-where-you-are = Diam di tempat
page-win-anyway = Tetap menang
page-bounce-back = Memantul mundur
page-never = Tidak pernah
page-after-the-highest-roll = Setelah angka tertinggi
page-after-certain-rolls = Setelah angka tertentu
page-keep-rolling = Terus melempar
page-move-then-stop = Jalan, lalu berhenti
page-lose-the-whole-turn = Seluruh giliran hangus
page-go-back-to-the = Kembali ke awal
page-standard = Standar
page-dice = Dadu
page-start-square = Kotak awal
page-winning-square = Kotak kemenangan
page-standard-rules-one-die = Aturan standar: satu dadu, dan angka pas untuk selesai.
page-off-the-board = Di luar papan
page-any-roll = Berapa pun
page-as-rolled = Sesuai dadu
page-other-dice = Dadu lain
page-this-browser-cannot-make = Peramban ini tidak bisa membuat tautan. Simpan sebagai berkas.
page-copied = Tersalin.
page-this-browser-does-not = Peramban ini tidak mengizinkannya. Pilih tautannya, lalu salin sendiri.
page-share-this-board = Bagikan papan ini
page-link = Tautan
page-copy-link = Salin tautan
page-send = Kirim
page-the-link-holds-the = Tautan ini memuat seluruh papan dan aturannya. Tidak ada yang diunggah.
page-keep-and-edit = Simpan dan ubah
page-a-board-shared-with = Papan yang dibagikan kepadamu
page-none = Tidak ada
page-words = Kata
page-answer-if-it-is = Jawaban, jika berupa soal
page-save = Simpan
page-board-editor-arrow-keys = Penyunting papan. Tombol panah untuk berpindah, Enter untuk memilih kotak, Delete untuk menghapus lompatannya.
page-square = Kotak
page-add-label = Tambah tulisan
page-enter-saves-and-moves = Enter menyimpan, lalu pindah ke kotak berikutnya.
page-where-the-words-go = Penempatan kata
page-repeat-and-shuffle = Ulang dan acak
page-in-order = Berurutan
page-how-to-give-the = Cara memasukkan kata
page-one-by-one = Satu per satu
page-paste-a-list = Tempel daftar
page-remove-all-words = Hapus semua kata
page-a-word-on-each = Satu kata per baris, atau sel berisi soal dan jawaban
page-fill-the-board = Isi papan
page-install-ladders = Pasang Ladders
page-a-new-version-of = Versi baru Ladders sudah siap.
page-update = Perbarui
page-new-game = Permainan baru
page-start-over = Mulai ulang
page-we-roll-real-dice = Kami pakai dadu asli
page-zoom-in-on-the = Perbesar papan
page-how-to-play = Cara bermain
page-latest-rolls = Lemparan terakhir
page-explore-this-board = Jelajahi papan ini
page-roll = Lempar
page-game-menu = Menu permainan
page-play-again = Main lagi
page-move = Jalan
page-add-player = Tambah pemain
page-add-computer = Tambah komputer
page-who-is-playing = Siapa yang main?
page-show-answer = Lihat jawaban
page-right = Benar
page-wrong = Salah
page-use-them = Pakai
page-forget-them = Lupakan
page-change-board = Ganti papan
page-design-one = Rancang papan
page-how-to-roll = Cara melempar
page-roll-on-screen = Lempar di layar
page-we-have-real-dice = Kami punya dadu asli
page-start-game = Mulai main
page-snakes-and-ladders-anywhere = Ular Tangga, di mana saja
page-your-rules-real-dice = Aturanmu sendiri, dengan atau tanpa dadu asli, dan tiap lemparan tersimpan.
page-this-link-names-no = Tautan ini tidak mengarah ke papan bawaan mana pun
page-carry-on = Lanjutkan
page-delete-them-for-good = Hapus semua permanen
page-delete-for-good = Hapus permanen?
page-finished = Selesai
page-all-saved-games = Semua permainan tersimpan
page-recently-deleted = Baru dihapus
page-nothing-under-recently-deleted = Setelah ini, isi “Baru dihapus” tidak bisa dipulihkan lagi.
page-saved-on-this-device = Tersimpan di perangkat ini
page-a-game-is-saved = Permainan tersimpan di sini sejak lemparan pertama.
page-licences = Lisensi
page-untitled-board = Papan tanpa nama
page-delete-it = Hapus
page-it-was-made-by = Ini dibuat dengan Ladders versi lebih baru. Perbarui halaman ini untuk membukanya.
page-it-is-damaged-or = Isinya rusak atau terpotong. Mintalah dikirim ulang.
page-zoom-in = Perbesar
page-board = Papan
page-drawing-the-board = Menggambar papan
page-your-own-games-and = Permainan dan papanmu sendiri tidak berubah.
page-go-to-your-games = Buka permainanmu
page-close = Tutup
page-restore = Pulihkan
page-dismiss = Abaikan
page-cancel = Batal
page-cancelled = Dibatalkan.
page-try-again = Coba lagi

## Choices: the printed rules

rule-pick-dice = Saat giliranmu, pilih dulu dadu yang akan dipakai: { $sets }. Lalu lempar atau putar.
rule-add = Jika mendapat beberapa angka, jumlahkan semuanya.
rule-get-numbers = Saat giliranmu, lempar dadu atau putar roda untuk mendapat { $count } angka.
rule-pick-die = Pilih salah satu angka.
rule-pick-die-or-sum = Pilih salah satu angka, atau jumlahnya.
rule-pick-direction = Melangkahlah sebanyak angka itu, maju mengikuti panah atau mundur, terserah kamu. Kamu tidak boleh mundur melewati kotak 1. Setiap kotak berlaku sama, dari arah mana pun kamu datang.
rule-zero = Jika mendapat 0, tetaplah di tempat.
rule-pick-ladder = Jika berhenti di kaki tangga, kamu boleh memilih: naik ke puncaknya, atau tetap di tempat. Tanda ▲ menunjukkan tujuannya.
rule-lucky-throw = Yang dihitung untuk itu adalah seluruh lemparan, angka mana pun yang kamu pilih.
any-highest = jumlah tertinggi yang mungkin dari dadumu
any-alike = angka yang sama di semua dadumu (dua atau lebih)
kit-set = Dadu { $set }
board-strategy = Ambil langkah pertama yang tertulis dan sesuai dengan dadumu.
board-strategy-back = Tanda minus berarti mundur.
board-strategy-again = Jika lemparanmu memberi kesempatan tambahan, coba dulu langkah setelah { $sign }.
board-strategy-first = Ini berlaku untuk lemparan pertama dalam satu giliran.
board-strategy-usual = Jika tidak ada petunjuk, ambil angka terbesar, maju, dan naiki tangga.

## Choices: clauses of a move

move-picks = memilih { $count }
move-moves-back = mundur ke { $square }
move-goes-back = mundur lalu berhenti di { $square }
move-still = { $square ->
    [0] tetap di titik awal
   *[other] tetap di { $square }
}
move-declines = tetap di kaki tangga

## Choices: questions, options and hints

pick-dice = Dadu yang mana?
pick-step = Mau ke mana?
pick-ladder = Naik tangga?
pick-forward = Maju { $count } ke { $square }
pick-back = Mundur { $count } ke { $square }
pick-still = { $count }: diam di tempat
pick-climb = Naik ke { $square }
pick-stay = Tetap di { $square }
pick-hint = Terbaik: { $option }. Rata-rata menghemat { $turns } giliran.
pick-hint-tie = Terbaik: { $option }. Ada pilihan lain yang sama bagusnya.
pick-hint-safe = Terbaik: { $option }. Dengan pilihan lain, kamu mungkin tidak akan pernah selesai.
roll-pick-dice = pilih dadu sebelum melempar
roll-pick-each-die = di permainan ini salah satu dadu dipilih, jadi masukkan angka tiap dadu, misalnya 3+4
roll-no-such-option = itu tidak ada dalam pilihan
edit-pick = lempar dua dadu lalu pilih salah satu atau jumlahnya
play-to-pick = { $name } memilih
play-how-to-pick = Ketik huruf pilihanmu, atau t untuk saran.
play-ask-pick = Pilihan { $name }:
play-not-a-pick = `{ $entry }` tidak ada dalam pilihan.
key-pick = pilih
key-tip = saran
help-pick = Ambil salah satu pilihan.
help-tip = Tampilkan pilihan terbaik, dan berapa giliran yang dihemat.
fault-pick-one-die = memilih dadu perlu dua dadu atau lebih; ubah dadunya, atau “{ page-pick }”
fault-pick-weights = dadu yang dipilih tidak bisa diberi bobot; kosongkan “{ page-weights }”, atau ubah dadunya
fault-pick-undo = permainan dengan pilihan tidak bisa memakai “{ page-lose-the-whole-turn }”; ubah “{ page-third }”
fault-pick-too-large = pilihan di permainan ini terlalu banyak untuk dihitung; kurangi kotak atau pakai dadu berangka lebih kecil
fault-pick-design = papan tidak bisa dirancang untuk permainan dengan pilihan; matikan pilihannya di “{ page-house-rules }”
page-pick = Angka untuk melangkah
page-pick-total = Selalu jumlahnya
page-pick-die = Pilih satu dadu
page-pick-die-or-sum = Pilih satu dadu atau jumlahnya
page-pick-direction = Pemain boleh mundur
page-pick-ladder = Pemain boleh tidak naik tangga
page-small-or-ordinary = Pilih 1–3 atau 1–6
page-hint = Saran
page-tap-square = Ketuk kotak tujuan, atau salah satu tombol.
page-policy = Cara komputer memilih
page-policy-best = Sebaik mungkin
page-policy-greedy = Seperti anak kecil
page-skill = Seberapa berguna strategi
page-skill-best = giliran rata-rata, jika memilih sebaik mungkin
page-skill-greedy = giliran, jika selalu melangkah sejauh mungkin
page-skill-wins = permainan dimenangkan cara pertama saat melawan cara kedua
page-best-play = Angka ini berlaku untuk pemain yang memilih sebaik mungkin.
page-greedy-play = Ini berlaku untuk pemain yang selalu melangkah sejauh mungkin.
page-show-picks = Tampilkan pilihan terbaik
