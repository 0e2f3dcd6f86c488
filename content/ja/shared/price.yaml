input:
  price: "価格（$/GPU 時間）"
help:
  price: "GPU 1 基の 1 時間あたりの価格。0 なら米ドルの参考価格を使います。独自の GPU には参考価格がありません。"
blank:
  price: "未指定"
